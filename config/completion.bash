# Completion for engine. Flags and games come from the engine itself, so new ones need no edit here.

# Offers the lines of standard input that start with $1. They are never expanded, since a game's
# name is a file's name.
_engine_offer() {
    local word
    while IFS= read -r word; do
        [[ $word == "$1"* ]] && COMPREPLY+=("$(printf '%q' "$word")")
    done
    return 0
}

_engine() {
    local engine=${1/#\~/$HOME} current=$2 previous=$3
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
    COMPREPLY=()
    case $previous in
    --game | --info | --check)
        _engine_offer "$current" < <("$engine" --list 2>/dev/null | cut -d ' ' -f 1)
        ;;
    -f | --format) _engine_offer "$current" < <(printf '%s\n' text json svg) ;;
    --color) _engine_offer "$current" < <(printf '%s\n' auto always never) ;;
    *)
        [[ $current != -* ]] ||
            _engine_offer "$current" < <("$engine" --help | grep -o -e '--[a-z][a-z-]*' | sort -u)
        ;;
    esac
}

complete -o default -F _engine engine
