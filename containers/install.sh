#!/bin/sh
# Installs ptmsite from /opt/source into /opt/ptmsite, for both recipes. The base is a Debian with Python 3.11.
set -eu

# Nextflow measures its tasks with ps. Apptainer may build without privileges, so apt keeps to one user and folder.
mkdir -p /opt/source/apt/partial /opt/source/apt/archives/partial
apt="apt-get -o APT::Sandbox::User=root -o Dir::State::Lists=/opt/source/apt -o Dir::Cache=/opt/source/apt"
$apt update
$apt install --yes --no-install-recommends procps

python3 -m venv /opt/ptmsite
/opt/ptmsite/bin/pip install --no-cache-dir --no-deps --only-binary :all: -r /opt/source/containers/requirements.txt
/opt/ptmsite/bin/pip install --no-cache-dir --no-deps /opt/source
/opt/ptmsite/bin/pip uninstall --yes pip setuptools
rm -rf /opt/source /opt/ptmsite/lib/*/site-packages/numpy/*/tests
chmod -R a+rX /opt/ptmsite
