#include "subject/build/imports.hpp"

#include <string>
#include <string_view>

#include <llvm/Object/ELFObjectFile.h>

namespace aprkit::detail {
namespace {

/// Each list has a space on both sides of every name.
constexpr std::string_view plain_functions =
    // Start-up, and the server's own.
    " __libc_start_main __cxa_finalize __cxa_atexit __gmon_start__ _ITM_deregisterTMCloneTable"
    " _ITM_registerTMCloneTable __stack_chk_fail __stack_chk_guard __fork _IO_flush_all"
    " __libc_mallopt __libc_malloc __libc_calloc __libc_realloc __libc_free mallopt"
    // Streams that are already open.
    " printf fprintf sprintf snprintf vprintf vfprintf vsprintf vsnprintf asprintf scanf fscanf"
    " sscanf vscanf vfscanf vsscanf getchar getc fgetc gets fgets getline getdelim __getdelim "
    "ungetc"
    " putchar putc fputc puts fputs fread fwrite fflush feof ferror clearerr perror setbuf setvbuf"
    " ftell fileno isatty __uflow __overflow read write"
    // Memory, text and numbers.
    " malloc calloc realloc free aligned_alloc memcpy memmove memset memcmp memchr bzero strlen"
    " strnlen strcpy stpcpy strncpy strcat strncat strcmp strncmp strcasecmp strncasecmp strchr"
    " strrchr strstr strspn strcspn strpbrk strtok strtok_r strsep strdup strndup strerror atoi "
    "atol"
    " atoll atof strtol strtoll strtoul strtoull strtod strtof strtold abs labs llabs div ldiv "
    "lldiv"
    " qsort bsearch rand srand random srandom getenv getopt getopt_long time __errno_location"
    " __ctype_b_loc __ctype_tolower_loc __ctype_toupper_loc tolower toupper isalnum isalpha isblank"
    " iscntrl isdigit isgraph islower isprint ispunct isspace isupper isxdigit"
    // Ways to end or leave.
    " exit abort __assert_fail _setjmp longjmp ";

/// These also come with `f` or `l` at the end.
constexpr std::string_view mathematics =
    " sqrt cbrt hypot pow exp exp2 expm1 log log2 log10 log1p sin cos tan sincos asin acos atan "
    "atan2"
    " sinh cosh tanh floor ceil round lround llround rint lrint nearbyint trunc fabs fmod modf "
    "frexp"
    " ldexp fmin fmax fdim copysign remainder tgamma lgamma erf ";

bool is_listed(std::string_view list, llvm::StringRef name) {
  return list.find(" " + name.str() + " ") != std::string_view::npos;
}

bool is_resettable(llvm::StringRef name) {
  if (is_listed(plain_functions, name) || is_listed(mathematics, name)) return true;
  if (name.ends_with("f") || name.ends_with("l")) {
    if (is_listed(mathematics, name.drop_back())) return true;
  }
  // glibc's headers rename some functions.
  const bool is_renamed = name.consume_front("__isoc99_") || name.consume_front("__isoc23_") ||
                          name.consume_back("_unlocked") ||
                          (name.consume_front("__") && name.consume_back("_chk"));
  return is_renamed && is_listed(plain_functions, name);
}

}  // namespace

bool imports_are_resettable(const fs::path& executable) {
  auto binary = llvm::object::ObjectFile::createObjectFile(executable.string());
  if (!binary) {
    llvm::consumeError(binary.takeError());
    return false;
  }
  const auto* elf = llvm::dyn_cast<llvm::object::ELFObjectFileBase>(binary->getBinary());
  if (elf == nullptr) return false;
  bool has_imports = false;
  for (const llvm::object::ELFSymbolRef symbol : elf->getDynamicSymbolIterators()) {
    const auto flags = llvm::expectedToOptional(symbol.getFlags());
    const auto name = llvm::expectedToOptional(symbol.getName());
    if (!flags || !name) return false;
    if ((*flags & llvm::object::SymbolRef::SF_Undefined) == 0 ||
        symbol.getELFType() == llvm::ELF::STT_OBJECT || name->starts_with("aprkit_")) {
      continue;
    }
    if (!is_resettable(*name)) return false;
    has_imports = true;
  }
  // A static executable shows nothing.
  return has_imports;
}

}  // namespace aprkit::detail
