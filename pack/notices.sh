#!/usr/bin/env bash
# Prints the notices of all that is built into the executables, or the page: fonts, word data and crates.
# Usage: pack/notices.sh TARGET [FEATURE]    The default is window.
set -euo pipefail
shopt -s nullglob
cd "$(dirname "$0")/.."

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
heading() { printf '\n\n%s\n%s\n\n' "$1" "${1//?/=}"; }

echo "Hangperson is under the MIT licence. It holds the work of others, as follows."
printf '\n\n'
cat licences/FONTS.txt
heading "The robot's English, from SCOWL"
cat data/english/COPYRIGHT

heading "Rust crates"
echo "A crate that comes with no text of its own is under the usual text of its licence."
echo "Each one's source is at its address."
echo
echo "The Rust standard library: MIT OR Apache-2.0 https://github.com/rust-lang/rust"
cargo fetch --quiet --locked --target "$1"
cargo tree --locked --features "${2:-window}" --target "$1" --edges normal,no-proc-macro --prefix none \
    --format '{p} {l} {r}' | sed '1d; s/ (\*)$//' | tr -d '\r' | sort -u >"$scratch/crates"

# Many crates have the same text, which is given once.
while read -r name version terms; do
    echo "$name ${version#v}: $terms"
    sources=("${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/"$name-${version#v}"/)
    [ ${#sources[@]} != 0 ] || { echo "The source of $name $version is missing." >&2; exit 1; }
    while read -r file; do
        text=$scratch/$(tr -d ' \t\r\n' <"$file" | cksum | tr ' ' -)
        cp -f "$file" "$text.text"
        echo "$name" >>"$text.users"
    done < <(find "${sources[0]}" -maxdepth 2 -type f ! -name '*.rs' \( -ipath "${sources[0]}*licen[cs]e*" \
        -o -iname 'copying*' -o -iname 'copyright*' -o -iname 'notice*' \))
done <"$scratch/crates"

for text in "$scratch"/*.text; do
    heading "A licence or notice of these crates"
    uniq "${text%.text}.users" | xargs | fold -s -w 78
    echo
    cat "$text"
done
