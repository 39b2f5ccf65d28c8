# Completion for bash. It asks the program, so it also knows the components of installed plugins.

_aprkit_words() {
  local aprkit=$1 current=$2 previous=$3
  case $previous in
  --repairer | --localizer | --oracle | --driver | --test-adapter)
    "$aprkit" plugins | awk -v kind="${previous#--}" '$1 == kind { print $2 }'
    [[ $previous != --oracle ]] || echo none
    ;;
  --set) "$aprkit" plugins | sed -n 's/^ *--set \([^=]*\)=.*/\1=/p' ;;
  --engine) echo auto rebuild ;;
  --fail-on) echo uncertain suspect refuted ;;
  --annotations) echo github ;;
  --executor) echo local slurm ;;
  --compare) echo trim exact tokens ;;
  *)
    if ((COMP_CWORD == 1)); then
      "$aprkit" --help | awk '/^  aprkit / { print $2 }'
    elif [[ $current == -* ]]; then
      "$aprkit" "${COMP_WORDS[1]}" --help | sed -nE 's/^ {2,4}(-. \[ )?(--[a-z-]+).*/\2/p' | sort -u
    fi
    ;;
  esac
}

_aprkit() {
  mapfile -t COMPREPLY < <(compgen -W "$(_aprkit_words "$@" 2>/dev/null)" -- "$2")
  [[ ${COMPREPLY[0]:-} != *= ]] || compopt -o nospace 2>/dev/null || true
}

complete -o default -F _aprkit aprkit
