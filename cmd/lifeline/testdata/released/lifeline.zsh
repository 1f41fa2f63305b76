#compdef lifeline

_lifeline() {
  local -a answer
  answer=("${(@f)$(${~words[1]} __complete "${(@)words[2,CURRENT-1]}" "$PREFIX" 2>/dev/null)}")
  compadd -- "${(@)answer[2,-1]}"
  if [[ $answer[1] == files ]]; then
    compset -P '--*='
    _files
  fi
}

if [[ $funcstack[1] == _lifeline ]]; then
  _lifeline "$@"
else
  compdef _lifeline lifeline
fi
