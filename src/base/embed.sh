#!/bin/sh
# Prints the named files, each under a folder assets/, as the C table that embedded.h declares.
set -eu

echo '#include "base/embedded.h"'
index=0
for path; do
	index=$((index + 1))
	echo "static const unsigned char file_${index}[] = {"
	od -An -v -tu1 "$path" | sed 's/[0-9]\{1,\}/&,/g'
	echo '0};'
done

echo 'const struct embedded_file embedded_files[] = {'
index=0
for path; do
	index=$((index + 1))
	echo "{\"${path##*assets/}\", file_$index, sizeof(file_$index) - 1},"
done
echo '{NULL, NULL, 0}};'
