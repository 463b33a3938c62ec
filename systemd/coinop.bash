# shellcheck shell=bash disable=SC2207
# Bash completion for coinop. Commands, games, options and settings come from the program's own help.

_coinop() {
	local program=${COMP_WORDS[0]} word=${COMP_WORDS[COMP_CWORD]}
	local previous=${COMP_WORDS[COMP_CWORD - 1]} commands offers='' each
	local -a named=()

	commands=$("$program" --help | sed -n 's/^  \([a-z][a-z-]*\( [a-z][a-z-]*\)\?\) .*/\1/p')
	for each in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
		grep -qE -- "^${named[*]}${named[*]:+ }${each//[^a-z-]/_}( |$)" <<<"$commands" &&
			named+=("$each")
	done

	case $previous:$word in
	--display:*) offers='auto kms fbdev window none' ;;
	--skill:*) offers='novice regular expert' ;;
	--layout:*) offers='landscape portrait' ;;
	--by:*) offers='day week month game' ;;
	--format:*) [[ ${named[*]} = statement ]] && offers='text html' || offers='table csv json' ;;
	--game:* | play:[!-]* | play:) offers=$("$program" play --help | sed -n 's/^Games: //p') ;;
	--set:*)
		compopt -o nospace 2>/dev/null
		offers=$("$program" config 2>/dev/null |
			awk -F'[][ ]' '/^\[/ { section = $2 } /^[a-z]/ { print section "." $1 "=" }')
		;;
	*:-*) offers=$("$program" "${named[@]}" --help | grep -oE '^  --[a-z]+') ;;
	--config:* | --db:* | --assets:* | --games:*) ;;
	*) offers=$(sed -n "s/^${named[*]}${named[*]:+ }\([a-z-]*\).*/\1/p" <<<"$commands" | uniq) ;;
	esac
	COMPREPLY=($(compgen -W "$offers" -- "$word"))
}

complete -o default -F _coinop coinop
