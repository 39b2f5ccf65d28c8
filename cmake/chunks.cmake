# Most of a file's compile time goes to standard headers, so the files of one folder are compiled
# together. Files named after ALONE keep an object of their own.
function(aprkit_compile_in_chunks target)
  cmake_parse_arguments(PARSE_ARGV 1 given "" "" ALONE)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "^[^$]*[.]cpp$")
  foreach(source ${sources})
    get_filename_component(name ${source} NAME)
    if(NOT name IN_LIST given_ALONE)
      get_filename_component(folder ${source} DIRECTORY)
      string(MAKE_C_IDENTIFIER "in_${folder}" folder)
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
    endif()
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  # g++ otherwise spends a sixth of its time collecting garbage. This lets it use 1 GB first.
  target_compile_options(${target} PRIVATE
    $<$<COMPILE_LANG_AND_ID:CXX,GNU>:--param=ggc-min-heapsize=1000000>)
endfunction()
