# Not built or run by this project's tests.
FROM python:3.12-slim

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
