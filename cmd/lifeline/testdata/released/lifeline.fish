# fish completion for lifeline

function __lifeline_complete
    set -l words (commandline -opc)
    set -l current (commandline -ct)
    set -l answer ($words[1] __complete $words[2..] "$current" 2>/dev/null)
    string join \n -- $answer[2..]
    if test "$answer[1]" = files
        __fish_complete_path "$current"
    end
end

complete -c lifeline -f -a '(__lifeline_complete)'
