FROM python:3.11-slim-trixie

# For backup and restore. Its version must be no older than the server's in docker-compose.yml.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends postgresql-client-17 \
    && rm -r /var/lib/apt/lists/* \
    && useradd --system --create-home echelon

COPY requirements.txt /source/
RUN pip install --no-cache-dir --requirement /source/requirements.txt
COPY . /source
RUN pip install --no-cache-dir --no-deps /source

USER echelon
WORKDIR /home/echelon
EXPOSE 8000
CMD ["echelon", "serve", "--host", "0.0.0.0"]
