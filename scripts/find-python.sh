# Sourced by serve and test. Sets $python to a Python that is new enough, or says what to install and exits.
for python in python3 python python3.11 python3.12 python3.13 python3.14 python3.15 python3.16 python3.17 ''; do
    if [ -z "$python" ]; then
        echo "Karavan needs Python 3.11 or newer. Install it from python.org or with your package manager." >&2
        exit 1
    fi
    "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' >/dev/null 2>&1 && break
done
