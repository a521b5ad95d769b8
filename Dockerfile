# Never built with Docker. Its package list was tried in a bare Debian 13 root.
FROM python:3.13-slim-trixie

# The embedded model's llama.cpp needs OpenMP, which its wheel does not carry.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends libgomp1 \
    && rm -rf /var/lib/apt/lists/*

# For voice: --build-arg EXTRAS='[voice,sip]'
ARG EXTRAS=""

COPY pyproject.toml README.md LICENSE /source/
COPY src /source/src
RUN pip install --no-cache-dir "/source${EXTRAS}" \
    && useradd --create-home bedside \
    && install --directory --owner bedside /data

USER bedside
ENV BEDSIDE_HOME=/data/home BEDSIDE_MODEL_CACHE=/data/models HF_HOME=/data/huggingface
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["bedside"]
CMD ["serve", "--host", "0.0.0.0"]
