#!/usr/bin/env bash
# Checks every word of the model-written packs, clues included, against Debian's
# dictionaries. Prints the words that they do not know, and fails if there are any.
# spelling/LANGUAGE.txt lists the names and newer words that are right all the same.
#
# Usage: check-spelling.sh [PACK_FILE...]
# Needs: apt-get install hunspell myspell-{et,fa} libvoikko-dev voikko-fi \
#          hunspell-{ar,bg,ca,cs,da,de-de,el,es,fr,he,hr,hu,id,it,lt,no,pt-br,ro,ru,sk,sl,sv,tr,uk} \
#          wamerican-large wdutch wfrench wngerman wpolish wportuguese wspanish
set -euo pipefail
export LC_ALL=C.UTF-8
accepted=$(cd "$(dirname "$0")" && pwd)/spelling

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

# Finnish has no Hunspell dictionary. Voikko marks each word C (correct) or W (wrong).
not_in_voikko() { voikkospell -d fi | sed -n 's/^W: //p'; }

# unknown_in LANGUAGE passes on the words that its dictionary does not know.
unknown_in() {
  case $1 in
    ar) not_in_hunspell ar ;;
    bg) not_in_hunspell bg_BG ;;
    ca) not_in_hunspell ca_ES ;;
    cs) not_in_hunspell cs_CZ ;;
    da) not_in_hunspell da_DK ;;
    de) not_in_hunspell de_DE | not_in ngerman ;; # the plain list has few compounds
    el) not_in_hunspell el_GR ;;
    en) not_in american-english-large ;;
    es) not_in_hunspell es_ES | not_in spanish ;; # the plain list has no plurals
    et) not_in_hunspell et_EE ;;
    fa) not_in_hunspell fa_IR ;;
    fi) not_in_voikko ;;
    fr) not_in_hunspell fr_FR | sed 's/œ/oe/g' | not_in french ;; # the plain list has no names, elisions or ligatures
    he) not_in_hunspell he_IL ;;
    hr) not_in_hunspell hr_HR ;;
    hu) not_in_hunspell hu_HU ;;
    id) not_in_hunspell id_ID ;;
    it) not_in_hunspell it_IT ;;
    lt) not_in_hunspell lt_LT ;;
    nb) not_in_hunspell nb_NO ;;
    nl) not_in dutch ;;
    pl) not_in polish ;;
    pt) not_in_hunspell pt_BR | not_in portuguese ;; # the plain list is Portugal's
    ro) not_in_hunspell ro_RO ;;
    ru) not_in_hunspell ru_RU ;;
    sk) not_in_hunspell sk_SK ;;
    sl) not_in_hunspell sl_SI ;;
    sv) not_in_hunspell sv_SE ;;
    tr) not_in_hunspell tr_TR ;;
    uk) not_in_hunspell uk_UA ;;
    *) echo "no dictionary is set for the language $1" >&2 && return 1 ;;
  esac
}

# not_accepted LANGUAGE passes on the words that are not in its list of exceptions.
not_accepted() {
  if [[ -f $accepted/$1.txt ]]; then grep -vixFf "$accepted/$1.txt" || (($? == 1)); else cat; fi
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
  language=$(basename "$(dirname "$pack")")
  unknown=$(words_of "$pack" | unknown_in "$language" | not_accepted "$language" | sort)
  if [[ -n $unknown ]]; then
    echo "$pack: not in the dictionary: ${unknown//$'\n'/ }"
    status=1
  fi
done
((status != 0)) || echo "The dictionaries know every word of $# packs."
exit $status
