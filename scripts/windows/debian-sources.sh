# shellcheck shell=bash
# Downloads Debian's source packages, with package lists of its own: it needs no root and leaves /etc/apt unchanged.

apt_directory=$cache_directory/apt

run_apt_with_sources() {
    apt-get -qq -o Dir::Etc::SourceList="$apt_directory/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$apt_directory/lists" -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache= \
        -o APT::Sandbox::User="$(id -un)" "$@"
}

# Lists the sources of the Debian archives that the system installs from.
update_source_lists() {
    mkdir -p "$apt_directory/lists/partial"
    # shellcheck disable=SC2016 # apt-get expands the fields.
    apt-get indextargets 'Origin: Debian' 'Identifier: Packages' --format \
        'deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $(REPO_URI) $(RELEASE) main' |
        sort -u >"$apt_directory/sources.list"
    [ -s "$apt_directory/sources.list" ] || {
        echo "apt has no list of Debian's packages. Run 'apt-get update' as root first." >&2
        return 1
    }
    run_apt_with_sources update
}

# extract_debian_source PACKAGE VERSION DIRECTORY: extracts PACKAGE with Debian's patches into the new DIRECTORY.
# VERSION is the upstream version. Any Debian revision of it is accepted, since a security update replaces the last one.
extract_debian_source() {
    local package=$1 version=$2 directory=$3 downloads=$cache_directory/downloads description
    mkdir -p "$downloads"
    if ! compgen -G "$downloads/${package}_$version-*.dsc" >/dev/null; then
        update_source_lists
        (cd "$downloads" && run_apt_with_sources source --download-only --only-source "$package")
    fi
    description=$(compgen -G "$downloads/${package}_$version-*.dsc" | sort --version-sort | tail -1) || {
        echo "The Windows build requires $package $version, but Debian's archive has another version." >&2
        return 1
    }
    # apt has verified the archive's signature, so the uploader's key is not required.
    dpkg-source --no-copy --extract "$description" "$directory" >/dev/null 2>&1 || {
        echo "dpkg-source could not extract $description. Delete it to download it again." >&2
        return 1
    }
}
