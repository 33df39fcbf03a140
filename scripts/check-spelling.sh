#!/usr/bin/env bash
# Checks every word of the model-written packs, clues included, against Debian's
# dictionaries. Prints the words that they do not know, and fails if there are any.
#
# Usage: check-spelling.sh [PACK_FILE...]
# Needs: apt-get install hunspell hunspell-{el,es,it,ru,sv,tr} wamerican-large \
#          wdutch wfrench wngerman wpolish wportuguese wspanish
set -euo pipefail
export LC_ALL=C.UTF-8

# not_listed LIST passes on the words that a plain list lacks.
not_listed() {
  awk 'FILENAME == "-" { unknown[$0]; next }
       { delete unknown[$0] }
       END { for (word in unknown) print word }' - "/usr/share/dict/$1"
}

# not_in LIST also tries lower case: a clue starts with a capital, and the German
# list leaves out a noun that is spelled like a lower-case word.
not_in() { not_listed "$1" | sed 's/.*/\L&/' | not_listed "$1"; }

not_in_hunspell() { hunspell -i UTF-8 -l -d "$1"; }

# unknown_in LANGUAGE passes on the words that its dictionary does not know.
unknown_in() {
  case $1 in
    de) not_in ngerman ;;
    el) not_in_hunspell el_GR ;;
    en) not_in american-english-large ;;
    es) not_in spanish | not_in_hunspell es_ES ;; # the plain list has no plurals
    fr) sed 's/œ/oe/g' | not_in french ;;         # the list has no ligatures
    it) not_in_hunspell it_IT ;;
    nl) not_in dutch ;;
    pl) not_in polish ;;
    pt) not_in portuguese ;;
    ru) not_in_hunspell ru_RU ;;
    sv) not_in_hunspell sv_SE ;;
    tr) not_in_hunspell tr_TR ;;
    *) echo "no dictionary is set for the language $1" >&2 && return 1 ;;
  esac
}

words_of() {
  grep -v '^#' "$1" | grep -oE "[[:alpha:]]+('[[:alpha:]]+)?" | sort -u
}

if (($# == 0)); then
  cd "$(dirname "$0")/.."
  mapfile -t packs < <(grep -l '^# Model-written' internal/dict/packs/*/*.txt)
  set -- "${packs[@]:?no pack says that it is model-written}"
fi

status=0
for pack; do
  unknown=$(words_of "$pack" | unknown_in "$(basename "$(dirname "$pack")")" | sort)
  if [[ -n $unknown ]]; then
    echo "$pack: not in the dictionary: ${unknown//$'\n'/ }"
    status=1
  fi
done
((status != 0)) || echo "The dictionaries know every word of $# packs."
exit $status
