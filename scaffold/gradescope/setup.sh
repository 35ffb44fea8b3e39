#!/usr/bin/env bash
# Gradescope runs this once, as it builds the autograder's image.
set -euo pipefail
cd "$(dirname "$0")"

# Ubuntu 22.04 packages Node 12, so this takes the Node project's own build, pinned by its checksum.
version=v22.22.0
checksum=c33c39ed9c80deddde77c960d00119918b9e352426fd604ba41638d6526a4744

has_new_node() {
  local found
  found=$(node --version 2>/dev/null) && printf '%s\n' v20.19.0 "$found" | sort --version-sort --check=quiet
}

if ! has_new_node; then
  if ! command -v curl >/dev/null; then
    apt-get update
    apt-get install -y ca-certificates curl
  fi
  curl --fail --silent --show-error --location --retry 3 --output node.tar.gz \
    "https://nodejs.org/dist/$version/node-$version-linux-x64.tar.gz"
  echo "$checksum  node.tar.gz" | sha256sum --check
  mkdir -p node
  tar --extract --gzip --file node.tar.gz --directory node --strip-components 1
  rm node.tar.gz
  PATH="$PWD/node/bin:$PATH"
fi

# If the grader can't run here, staff should hear of it now, before any student does.
node grader/dist/nimgrade.js validate assignment.yaml
