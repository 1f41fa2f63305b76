# bash completion for lifeline
# shellcheck shell=bash

_lifeline() {
  local -a words=() answer=()
  local word current=${COMP_WORDS[COMP_CWORD]}
  # bash splits --flag=value into three words.
  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    [[ $word == = ]] || words+=("$word")
  done
  [[ $current == = ]] && current=

  while IFS= read -r word; do
    answer+=("$word")
  done < <("${1/#\~/$HOME}" __complete "${words[@]}" "$current" 2>/dev/null)
  COMPREPLY=("${answer[@]:1}")

  [[ ${answer[0]-} == files ]] || return 0
  compopt -o filenames -o default 2>/dev/null
  while IFS= read -r word; do
    COMPREPLY+=("$word")
  done < <(compgen -f -- "$current")
}

complete -F _lifeline lifeline
