# Bash completion for tilespool and tilespool-cli, read from their own help.
# shellcheck shell=bash

_tilespool() {
    local program=$1 word=$2 choices=
    if [[ $word == -* ]]; then
        local command=()
        [[ $program == *-cli && $COMP_CWORD -gt 1 ]] && command=("${COMP_WORDS[1]}")
        choices=$(LC_ALL=C "$program" "${command[@]}" --help 2>/dev/null | grep -oE -- '--[a-z][a-z-]*')
    elif [[ $program == *-cli && $COMP_CWORD == 1 ]]; then
        choices=$(LC_ALL=C "$program" --help | sed -nE 's/^  ([a-z]+) .*/\1/p')
    elif [[ $3 == new || $3 == --kind ]]; then
        choices="runner scroller dungeon map"
    elif [[ $3 == --preset ]]; then
        choices="antic-4 antic-2 antic-5 zx81 world"
    elif [[ $3 == --assembler ]]; then
        choices="ca65 dasm 64tass pasmo z80asm"
    elif [[ $3 == --codec ]]; then
        choices="raw rle zx0 model"
    elif [[ $3 == --machine || $3 == --remove ]]; then
        choices="zx81 5200"
    elif [[ $3 == --on ]]; then
        choices="rules zx81 5200 xex"
    elif [[ $3 == --tune ]]; then
        choices="title ready play boss win ending game-over"
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _tilespool tilespool tilespool-cli
