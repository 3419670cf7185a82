<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>Cli</name>
    <message>
        <source>--%1 must be a positive number of seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--url must be %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dry run: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say what would happen, and change nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the mimamori-web at this address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ADDRESS must be %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the Brain&apos;s host, &quot;listen&quot; under [web] and [brain] in config.toml must let other hosts in, as &quot;0.0.0.0:8421&quot; and &quot;0.0.0.0:8420&quot; do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What answers at %1 is not Mimamori.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste the tokens that this host needs, from &quot;mimamori token ROLE&quot; on the Brain&apos;s host: conversation for UIs, view to look, admin to act. They are not shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Token (nothing to finish):</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input is neither UTF-8 nor UTF-16.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No token was given. Give one on each line of the standard input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Token %1 was not accepted, so nothing was saved. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tokens that were here before are kept in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Brain runs on this home, and would lose its tokens. End it with &quot;mimamori down&quot; first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connected to %1 with these tokens: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UIs on this host will call the Brain at %1, where it does not answer now. Start it, widen &quot;listen&quot; under [brain] on its host, or connect again with --brain-url.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the address of the Brain&apos;s host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--brain-url must be %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the Brain of another host, with tokens from the standard input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where UIs reach the Brain, if not on the same host as ADDRESS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep all files in this folder, as MIMAMORI_HOME does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language of the output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watches over a self-hosted AI assistant and its UIs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Begin with &quot;mimamori up&quot;. &quot;mimamori COMMAND --help&quot; explains a command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Created %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is missing in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This token comes from the variable %1. Change it there, and start the servers again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This host holds only a copy. Rotate the token on the Brain&apos;s host, then run &quot;mimamori connect&quot; here again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dry run: %1 will get a new token.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The old token no longer works. &quot;mimamori token %1&quot; prints the new one, for other hosts and browsers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name one role: conversation, view or admin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did you mean &quot;mimamori audit verify&quot;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The audit chain is whole. Entries: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Head: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create the settings and tokens that are missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print a token, or replace it with a new one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the id by which the Brain knows this host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that the record of operator actions is unbroken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--language must be auto, en or ja.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;. &quot;mimamori --help&quot; lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 See &quot;mimamori %2 --help&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no option &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not expected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ollama has these chat models:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which should the Brain use? Give its number, or nothing to decide later:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ollama has no chat model &quot;%1&quot;. Fetch it with &quot;ollama pull&quot;, or choose one of: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1 as the Brain&apos;s model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no generations yet. One is saved at each change of the targets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GENERATION</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SAVED</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TARGETS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put one back with &quot;mimamori restore NUMBER&quot; while the Brain is stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no generation &quot;%1&quot;. &quot;mimamori restore&quot; lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The targets are already those of generation %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dry run: the targets will be those of generation %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restored generation %1. The former targets are kept too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the earlier states of the targets, or put one back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More than one matches. Choose with --target, --host or the start of a process id:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are the choices:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Brain is already running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Brain is not running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Brain is running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Brain has stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The web view will be stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The web view is running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The web view has stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page:  %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brain: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign in to the page with the token that &quot;mimamori token admin&quot; prints.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;mimamori status&quot; shows what runs, and &quot;mimamori --help&quot; what else there is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model is chosen on the Brain&apos;s own host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This host is connected to a Brain elsewhere, so none is started here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Created the settings and tokens in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The running Brain keeps its model until &quot;mimamori stop&quot; and &quot;mimamori start&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Brain that this host is connected to is left running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No Brain is running on this host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Return as soon as the request has been taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set up what is missing, and start the Brain and the web view.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save this as the Brain&apos;s model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop the Brain and the web view on this host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the Brain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop the Brain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unavailable: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checked at %1. Ctrl+C ends watching.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--watch and --check cannot be used together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the Brain and the UIs of all hosts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the display up to date.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the overview as JSON; with --watch, a line for each update.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exit with 1 if the Brain is not running or anything needs attention.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>STATE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HOST</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>KIND</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TARGET</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LAST SEEN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>STARTED</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>COMMIT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PROCESS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NOTES</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Brain answers although its service is not running: something else started it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not ready: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up %1, version %2, commit %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Targets that have not been heard from count as unknown for another %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recovery warning, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acknowledge it with &quot;mimamori ack %1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Targets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unregistered UIs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To be told when one goes missing, register it: &quot;mimamori register KIND&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UIs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None has been heard from. Any program becomes one with &quot;mimamori run --kind NAME -- COMMAND&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start it with &quot;mimamori up&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It ended without recording why: it was killed, it crashed, or the power failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exit code: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the UI with this target id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only on the host with this name, or whose id begins so.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say which UI, by its kind or the start of its id. &quot;mimamori status&quot; lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No unregistered UI matches. A UI must have been seen to be registered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No target matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No unregistered UI could take its place. Start the new one first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the new UI, the options are --to-target and --to-host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is still running after %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stopped responding without saying goodbye.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has exited.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No process matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has already been asked to exit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are several warnings. Give the start of an id, or --all:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a UI that has been seen a target: one that should be running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every running unregistered UI that matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put an unregistered UI in a target&apos;s place, as after reinstalling a host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new UI&apos;s target id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new UI&apos;s host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop expecting a UI to run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask one UI process to exit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait until it has exited.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long to wait; 90 by default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acknowledge a recovery warning.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every warning.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
