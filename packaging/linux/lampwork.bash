# Bash completion for lampwork. Commands, options and lessons come from the program itself.
_lampwork() {
    local cur prev words cword
    _init_completion -n : || return
    local command=
    [[ $cword -gt 1 && ${words[1]} =~ ^[a-z]+$ ]] && command=${words[1]}
    case $prev in
    --size | --time | --set | --samples | --pixel | --frames | --fps | --due | --gradebook-column) return ;;
    --vertex | --patch | --primitive | --invocation | --instance | --tess-coord | --target) return ;;
    --stage)
        COMPREPLY=($(compgen -W "vertex tessControl tessEvaluation geometry fragment compute" -- "$cur"))
        return
        ;;
    --face)
        COMPREPLY=($(compgen -W "+X -X +Y -Y +Z -Z" -- "$cur"))
        return
        ;;
    esac
    case $cur in
    -*) COMPREPLY=($(compgen -W "--help $("$1" $command --help | awk '$1 ~ /^-/ { print $1 }')" -- "$cur")) ;;
    lesson:*) COMPREPLY=($(compgen -W "$("$1" list | awk '{ print "lesson:" $1 }')" -- "$cur")) ;;
    shape:*) COMPREPLY=($(compgen -W "$(echo shape:{sphere,cube,plane,cylinder,torus,knot,icosahedron,limb})" -- "$cur")) ;;
    *)
        _filedir
        [[ $cword -eq 1 ]] && COMPREPLY+=($(compgen -W "$("$1" --help | awk '/^  [a-z]/ { print $1 }')" -- "$cur"))
        ;;
    esac
    __ltrim_colon_completions "$cur"
}
complete -F _lampwork lampwork
