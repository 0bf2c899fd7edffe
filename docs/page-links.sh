#!/bin/sh
# Doxygen reads each Markdown page through this. It names a page after its absolute path, and
# release 1.9.4 then loses the links to it if that path has a space, a # or an accent. So each page
# gets a label made from its path in the project, and each link leads to an anchor of that name.
page=${1#"$(pwd -P)"/}
folder=${page%"${page##*/}"}
name=$(printf %s "${page%.md}" | tr / _)
label=page_$name
[ "$page" = README.md ] && label=mainpage

# In turn: label the title, start each link from the project's folder, and spell that as a name.
tr -d '\r' <"$1" | sed -E -e "1s|^# .*|& {#$label}|" -e "2s|^$|@anchor to_$name|" \
    -e "s|\]\(([^):]*)\.md\)|](@ref to_$folder\1)|g" \
    -e ':up' -e 's,(@ref to_([^)]*/)?)[^/.)]+/\.\./,\1,' -e 't up' \
    -e ':slash' -e 's|(@ref to_[^)/]*)/|\1_|' -e 't slash'
