#!/usr/bin/env bash
# Makes the archive to hand out, in target/pack, and prints its path.
# Usage: pack/make.sh [TARGET]    The default is this machine.
# CARGO may name the cargo that builds, and PAGE a hangperson.html that is already made.
set -euo pipefail
cd "$(dirname "$0")/.."

target=${1:-$(rustc -vV | sed -n 's/^host: //p')}
built=${CARGO_TARGET_DIR:-target}
name=hangperson-$(cargo pkgid | sed 's/.*[#@]//')-$target
folder=$built/pack/$name
exe=$([[ $target != *windows* ]] || echo .exe)

"${CARGO:-cargo}" build --locked --release --features window --target "$target"
page=${PAGE:-$(pack/page.sh)}

rm -rf "$folder" "$folder.zip" "$folder.tar.gz"
mkdir -p "$folder/hangperson-data" "$folder/licences"
cp "$built/$target/release/"{hangperson,hangperson-vga}"$exe" pack/READ-ME.txt "$folder"
cp "$page" "$folder/hangperson.html"
cp LICENSE "$folder/licences/LICENSE.txt"
pack/notices.sh "$target" >"$folder/licences/NOTICES.txt"

if [ -n "$exe" ]; then
    # A double click is all that some players can give it.
    printf '@"%%~dp0hangperson.exe" talk %%*\n@pause\n' >"$folder/hangperson-talk.cmd"
    perl -pi -e 's/\r?\n/\r\n/' "$folder"/*.txt "$folder"/*.cmd "$folder"/licences/*
fi

cd "$built/pack"
if [ -z "$exe" ]; then
    archive=$name.tar.gz
    tar -czf "$archive" "$name"
elif archive=$name.zip && command -v zip >/dev/null; then
    zip -qr "$archive" "$name"
elif command -v 7z >/dev/null; then
    7z a -bso0 "$archive" "$name"
else
    python3 -m zipfile -c "$archive" "$name"
fi
echo "$PWD/$archive"
