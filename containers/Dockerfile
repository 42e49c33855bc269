ARG BASE=docker.io/library/python:3.11-slim-bookworm
FROM ${BASE}

LABEL org.opencontainers.image.title="ptmsite" \
      org.opencontainers.image.version="0.1.0" \
      org.opencontainers.image.licenses="MIT"

COPY . /opt/source
RUN sh /opt/source/containers/install.sh

ENV PATH=/opt/ptmsite/bin:/usr/local/bin:/usr/bin:/bin PYTHONNOUSERSITE=1 LC_ALL=C.UTF-8
CMD ["ptmsite-predict", "--help"]
