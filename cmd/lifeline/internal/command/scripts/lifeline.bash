# bash completion for lifeline
# shellcheck shell=bash

_lifeline() {
  local -a words=() answer=()
  local word joined='' piece=''
  # bash splits a word at = and :, as in --grid=false and B3/S23:T64.
  for word in "${COMP_WORDS[@]:1:COMP_CWORD}"; do
    if [[ -n $joined && ($word =~ ^[=:]+$ || $piece =~ ^[=:]+$) && ${COMP_LINE-$joined$word} == *"$joined$word"* &&
      -n $word ]]; then
      joined+=$word
      words[${#words[@]} - 1]=$joined
    else
      joined=$word
      words+=("$word")
    fi
    piece=$word
  done
  # Only the last piece is replaced.
  [[ $piece =~ ^[=:]+$ ]] && piece=
  local kept=${joined%"$piece"} flag=
  [[ $joined == --*=* ]] && flag=${joined%%=*}=

  while IFS= read -r word; do
    answer+=("${word#"$kept"}")
  done < <("${1/#\~/$HOME}" __complete "${words[@]}" 2>/dev/null)
  COMPREPLY=("${answer[@]:1}")

  [[ ${answer[0]-} == files ]] || return 0
  compopt -o filenames -o default 2>/dev/null
  while IFS= read -r word; do
    word=$flag$word
    COMPREPLY+=("${word#"$kept"}")
  done < <(compgen -f -- "${joined#"$flag"}")
}

complete -F _lifeline lifeline
