# fish completion for lifeline

function __lifeline_ask
    set -l words (commandline -opc)
    set -l current (commandline -ct)
    set -l program (string replace -r '^~/' "$HOME/" -- $words[1])
    $program __complete $words[2..] "$current" 2>/dev/null
end

complete -c lifeline -e
complete -c lifeline -f -a '(__lifeline_ask)[2..]'
complete -c lifeline -F -n 'contains files (__lifeline_ask)[1]'
