#!/usr/bin/env bash
# What an operator does first, with the installed programs.
set -euo pipefail
trap 'echo "FAILED at line $LINENO: $BASH_COMMAND" >&2' ERR
cd

eventually() {
    for _ in {1..300}; do
        "$@" &>/dev/null && return
        sleep 0.2
    done
    "$@"
}
voice_is() { [[ $(mimamori status || true) =~ voice[^$'\n']*$1|$1[^$'\n']*voice ]]; }

# The network is the machine's own, where the usual ports may be taken.
free_port() { perl -MIO::Socket::INET -e 'print IO::Socket::INET->new(Listen => 1, LocalAddr => "127.0.0.1")->sockport'; }
export OLLAMA_NO_CLOUD=1 OLLAMA_HOST
OLLAMA_HOST=127.0.0.1:$(free_port)
mkdir -p .config/mimamori
printf '[%s]\nlisten = "127.0.0.1:%s"\n' brain "$(free_port)" web "$(free_port)" >.config/mimamori/config.toml

ollama=/opt/ollama/bin/ollama
if [[ -x $ollama ]]; then
    $ollama serve &>ollama.log &
    eventually $ollama list
    printf 'FROM /srv/tiny.gguf\nPARAMETER num_thread 1\n' >Modelfile
    $ollama create tiny &>>ollama.log
fi

mimamori up
mimamori run --kind voice -- sleep 1000 &
voice=$!
eventually mimamori register voice
eventually voice_is Running
mimamori status || true

if [[ -x $ollama ]]; then
    mimamori ask --session first Hello | tee answer
    grep -q 'Hello from tiny' answer
    grep -rq 'Hello from tiny' .local/state/mimamori/sessions
else
    echo "No question is asked: there is no Ollama from conda-forge."
fi

kill $voice
eventually voice_is 'Not running'
mimamori audit verify
mimamori down
