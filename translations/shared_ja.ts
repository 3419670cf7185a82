<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>AuditLog</name>
    <message>
        <source>Another program keeps %1 locked. Try again, or end that program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The audit chain in %1 is broken at line %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the line was cut short, as by a crash. The next operator action sets it aside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the line is not an entry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it does not follow from the line before, which was changed, added or removed.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ConfigEditor</name>
    <message>
        <source>%1 is laid out in a way that cannot be changed safely. Set %2.%3 to &quot;%4&quot; by hand.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Another process holds %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot ask who holds %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read %1: %2. Check the file and its permissions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: the text is neither UTF-8 nor UTF-16. Save the file as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2. Check the free space and the permissions.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Host</name>
    <message>
        <source>/etc/machine-id is missing, empty or uninitialized. Create it with &quot;sudo systemd-machine-id-setup&quot; or &quot;sudo dbus-uuidgen --ensure=/etc/machine-id&quot;. In a container, bind-mount the host&apos;s file.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Processes</name>
    <message>
        <source>The process that holds %1 has ended, or runs in another container.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot stop %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Restorer</name>
    <message>
        <source>The Brain is running. Stop it first, with &quot;mimamori stop&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>&quot;%1&quot; in allowed_origins is not an origin. Give a scheme, a host and any port, such as &quot;http://localhost:3000&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2) is above %3 (%4). Lower the one or raise the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expiry_max_s (%1) is below interval_max_s + tolerance_s (%2), so a healthy UI could expire. Raise it, or lower the other two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>retention_default_s must lie between retention_min_s and retention_max_s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the provider &quot;%1&quot; needs a url.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no provider &quot;%1&quot;. Add [providers.%1], or use one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The variable %1 must be %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an IP address and a port, such as &quot;127.0.0.1:8420&quot; or &quot;0.0.0.0:8420&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an http or https address without a password, such as &quot;http://192.168.1.5:8420&quot;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SettingsReader</name>
    <message>
        <source>this is not valid TOML (%1). Write each setting once, as key = value, with text in straight quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a table, written as [%1]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text in quotes, and not empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list of texts, such as [&quot;a&quot;, &quot;b&quot;]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number from %1 to %2, without quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number from %1 to %2, without quotes or a unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move it above the first table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move it under [%1].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct or remove it. The keys that can stand here are: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown key %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StoredFormat</name>
    <message>
        <source>%1 does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no list of targets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is empty or holds only zero bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It states no format version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in format version %2, which is newer than this release knows. It was left untouched; update Mimamori to use it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged. %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Summaries</name>
    <message>
        <source>The Brain is stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Brain is starting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Brain is stopping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Brain has crashed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Brain failed to start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Brain cannot be reached</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 needs attention</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 need attention</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No UI is registered yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting to hear from %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The registered UI is running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All %1 UIs running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unsupported protocol %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exit requested %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>link lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ended with exit code %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Texts</name>
    <message>
        <source>The token is wrong or has been rotated. &quot;mimamori token ROLE&quot; prints the current one on the Brain&apos;s host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This token may not do that. It takes the %1 token.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server does not know this request. Check that the address is that of mimamori-web.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server has too many connections. Try again in a moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This UI is already a target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Brain does not see this UI. Start it, then register it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This UI is not a target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such warning. It may have been acknowledged already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Brain no longer knows this process.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This process is not responding, so no request can reach it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This process takes no exit requests. End it on its own host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Brain is stopping.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was changed, because it could not be stored. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Brain is starting or stopping. Wait until it has finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Brain&apos;s service cannot be controlled. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Brain does not answer at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not known yet whether the provider can answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ollama does not answer at %1. Start it with &quot;ollama serve&quot;, or correct its address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ollama has no chat model. Fetch one with &quot;ollama pull NAME&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ollama has several chat models (%1). Choose one with &quot;mimamori up --model NAME&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ollama has no chat model &quot;%1&quot;. Fetch it with &quot;ollama pull&quot;, or choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsupported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not responding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed to start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not installed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unavailable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crashed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 will become a target, and will need attention whenever it is not running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 will no longer be a target. Its processes are left running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The warning will be acknowledged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 will be asked to exit. Mimamori will not start it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Brain will be started.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Brain will be stopped. No UI is watched until it is started again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Registered %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unregistered %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acknowledged the warning.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asked %1 to exit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Brain is starting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was damaged. Check that nothing is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was missing. Check that the targets are complete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be read, and is left as it is. Changes to it are refused until it is mended and the Brain is started again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was saved, but its backup generation was not. Check the disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The targets come from the generation %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The damaged file is kept as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TokenSource</name>
    <message>
        <source>There is no %1 token: %2 does not exist. Run &quot;mimamori init&quot; on the Brain&apos;s host or &quot;mimamori connect&quot; on another, or set %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The token in %1 is empty or too short. It needs %2 characters or more; &quot;mimamori token rotate ROLE&quot; makes a good one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The token in %1 has a line break or another character that an HTTP header cannot carry. Use one line of ASCII letters, digits and punctuation.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimamori::HttpClient</name>
    <message>
        <source>No answer from %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing listens there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it stayed silent for %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 answered with status %2, but not as Mimamori does. Check the address.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimamori::ProcessService</name>
    <message>
        <source>%1 is not in %2. Install it there, or use &quot;mimamori connect&quot; for a Brain on another host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot start %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimamori::ServiceManager</name>
    <message>
        <source>This release cannot drive the back end &quot;%1&quot;. Use that manager&apos;s own commands, or set backend = &quot;process&quot; under [service].</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mimamori::TokenStore</name>
    <message>
        <source>The tokens in %1 and %2 are equal. All three must differ; &quot;mimamori token rotate ROLE&quot; makes a new one.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
