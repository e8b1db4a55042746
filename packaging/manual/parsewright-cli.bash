# shellcheck shell=bash
# Completes commands, options and their choices from the program's own help, and otherwise file names.
_parsewright_cli() {
    local word=$2 previous=$3 words=
    local -x LANGUAGE=en
    if ((COMP_CWORD == 1)); then
        words=$("$1" --help | sed -En 's/^  ([a-z]+) .*/\1/p')
    elif [[ $word == -* ]]; then
        words=$("$1" "${COMP_WORDS[1]}" --help 2>&1 | sed -En 's/^  (-., )?(--[a-z-]+).*/\2/p')
    elif [[ $previous =~ ^--[a-z-]+$ ]]; then
        words=$("$1" "${COMP_WORDS[1]}" --help 2>&1 | tr -s '\n ' ' ' |
            sed -En "s/.* $previous <NAME> [^<:]*: ([^.]*)\..*/\1/p" | tr -d ,)
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}
complete -o default -F _parsewright_cli parsewright-cli
