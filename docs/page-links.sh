#!/bin/sh
# Doxygen reads each Markdown page through this. It names a page after its absolute path, and
# release 1.9.4 then loses the links to it if that path has a space, a # or an accent. So each page
# gets a label made from its path in the project, and each link leads to an anchor of that name.

# The headers come through here too, so that a page which a comment names becomes a link.
case $1 in *.h) exec sed -E 's|docs/([a-z-]+)\.md|[&](@ref to_docs_\1)|g' "$1" ;; esac

page=${1#"$(pwd -P)"/}
folder=${page%"${page##*/}"}
name=$(printf %s "${page%.md}" | tr / _)
label=page_$name
[ "$page" = README.md ] && label=mainpage

# Doxygen would guess what a name in backquotes means. These commands for sed tell it that a file is
# the one in the page's own folder, and that Suite.Name is a test.
# shellcheck disable=SC2016 # The backquotes are Markdown's.
links=$(grep -oE '`[A-Za-z0-9/]+\.[A-Za-z]+`' "$1" | tr -d '`' | sort -u | while read -r word; do
    case $word in
    *.h | *.cpp | *.cbp) [ -f "$folder$word" ] && echo "s|\`$word\`|[$word](@ref $folder$word)|g" ;;
    [A-Z]*.[A-Z]*) grep -rnF --include='*Test.cpp' "(${word%.*}, ${word#*.})" . | sed 's|.*/||' |
        awk -F '[.:]' -v word="$word" '{
            printf "s|`%s`|<a href=\"%s_8cpp_source.html#l%05d\">%s</a>|g\n", word, $1, $3, word }' ;;
    esac
done)

# In turn: label the title, start each link from the project's folder, and spell that as a name.
# A link to a section leads to the top of its page.
# A link to a header leads to its source. The generated pages of the reference are left out of the
# site, which has a group for each.
tr -d '\r' <"$1" | sed -E -e "1s|^# .*|& {#$label}|" -e "2s|^$|@anchor to_$name|" \
    -e 's|<a href="\.\./api/([a-z]+)\.md">[a-z]+</a>|[\1](@ref \1)|g' \
    -e "s|\]\(([^):]*)\.md(#[a-z-]+)?\)|](@ref to_$folder\1)|g" \
    -e 's|\]\(modules/([^)]*\.h)\)|](@ref \1)|g' \
    -e ':up' -e 's,(@ref to_([^)]*/)?)[^/.)]+/\.\./,\1,' -e 't up' \
    -e ':slash' -e 's|(@ref to_[^)/]*)/|\1_|' -e 't slash' -e "$links"
