// What the programs read from the disk.

#include "access/auditlog.h"
#include "access/devicefile.h"
#include "connections/connectionstore.h"
#include "fuzz/oracle.h"
#include "fuzz/targets.h"
#include "http/requesthead.h"
#include "platform/tokensource.h"
#include "protocol/text.h"
#include "registry/warningsformat.h"
#include "server/servicerecord.h"
#include "settings/configeditor.h"
#include "settings/settings.h"
#include "settings/tomlentries.h"
#include "storage/registryformat.h"
#include "support/fixtures.h"
#include "support/testing.h"
#include "tomlscanner.h"

#include <QDir>
#include <QRegularExpression>

namespace mimamori::fuzz {
namespace {

using test::readFile;
using test::writeFile;

QString withLineFeeds(QString text)
{
    return text.replace("\r\n"_L1, "\n"_L1);
}

void expectScannerAgrees(const QString &text, const QList<TomlEntry> &entries)
{
    const auto scanned = TomlScanner::scan(text, {});
    expect(bool(scanned), "a UI can read any TOML that the Brain can");
    for (const TomlEntry &entry : entries) {
        if (entry.value.typeId() == QMetaType::QString) {
            expect(scanned->value(entry.path).string == entry.value.toString(),
                   "a UI reads each string as the Brain does");
        }
    }
}

void expectEditIsKept(const QString &text, Settings expected)
{
    const auto edited = ConfigEditor::edited(text, {{u"client"_s}, u"web_url"_s, u"http://edited:1"_s});
    expected.clientWebUrl = QUrl(u"http://edited:1"_s);
    expect(!edited || Settings::parse(*edited, {}, {}) == expected, "an edit changes its key and no other");
}

void expectDamageOrNewer(const Error &error, const QString &path)
{
    expectExplained(error, {ErrorCode::InvalidJson, ErrorCode::NewerFormat}, QDir::toNativeSeparators(path));
}

void checkRegistry(const QByteArray &bytes, const QString &path)
{
    writeFile(path, bytes);
    const auto registrations = readRegistryFile(path);
    if (!registrations)
        return expectDamageOrNewer(registrations.error(), path);
    writeFile(path, serializeRegistry(*registrations));
    expect(readRegistryFile(path) == registrations, "a registry is saved as it was read");
}

void checkWarnings(const QByteArray &bytes, const QString &path)
{
    const auto warnings = parseWarnings(bytes, path);
    if (!warnings)
        return expectDamageOrNewer(warnings.error(), path);
    expect(parseWarnings(serializeWarnings(*warnings), path) == warnings,
           "warnings are saved as they were read");
}

void checkServiceRecord(const QByteArray &bytes, const QString &path)
{
    writeFile(path, bytes);
    const auto record = ServiceRecord::read(path);
    if (!record) {
        expectDamageOrNewer(record.error(), path);
        const bool isReplaced = bool(ServiceRecord().write(path));
        return expect(record.error().code == ErrorCode::NewerFormat ? readFile(path) == bytes : isReplaced,
                      "a damaged record is replaced, and a newer one left alone");
    }
    const auto fields = [](const ServiceRecord &each) {
        return std::tuple(each.phase, each.pid, each.exitCode, each.cause);
    };
    expect(bool((*record)->write(path)), "a record can be saved");
    const auto reread = ServiceRecord::read(path);
    expect(reread && fields(**reread) == fields(**record), "a record is saved as it was read");
}

void checkConnections(const QByteArray &bytes, const QDir &folder)
{
    const QString path = folder.filePath(u"connections.json"_s);
    writeFile(path, bytes);
    ConnectionStore store(HomePaths::inFolder(folder.path()));
    if (const auto loaded = store.load(); !loaded) {
        expectDamageOrNewer(loaded.error(), path);
        const QString kept = folder.entryList({u"connections.json*"_s}, QDir::Files).value(0);
        return expect(readFile(folder.filePath(kept)) == bytes, "connections that cannot be read are kept");
    }
    const QList<Connection> connections = store.connections();
    const Connection added = ConnectionStore::create(u"added"_s, QUrl(u"http://added:1"_s));
    expect(store.save(added) && store.load() && store.connections() == connections + QList{added},
           "connections are saved as they were read");
}

} // namespace

void checkSettings(const QByteArray &bytes)
{
    const auto text = decodeText(bytes);
    if (!text)
        return;
    const auto settings = Settings::parse(*text, u"config.toml"_s, {});
    if (const auto entries = parseTomlEntries(*text))
        expectScannerAgrees(*text, *entries);
    else
        std::ignore = TomlScanner::scan(*text, {});

    if (!settings) {
        static const QRegularExpression place(uR"(^config.toml(, line [1-9]| is in format version))"_s);
        expect(settings.error().message.contains(place), "a fault in the settings names file and line");
        return expectExplained(settings.error(), {ErrorCode::InvalidSettings});
    }
    expectEditIsKept(*text, *settings);
    const auto forms = test::savedForms(u"# \n"_s + withLineFeeds(*text));
    for (const char *form : {"CRLF", "BOM", "UTF-16 LE"}) {
        expect(Settings::parse(decodeText(forms[form]).value_or(QString()), {}, {}) == settings,
               "settings read the same however they were saved");
    }
}

void checkToken(const QByteArray &bytes)
{
    const QTemporaryDir home = scratchFolder();
    const TokenSource source(Role::View, {}, HomePaths::inFolder(home.path()));
    writeFile(source.file(), bytes);
    const auto token = source.read();
    if (!token) {
        expect(!token.error().message.contains("SECRET"_L1), "an error does not quote the token");
        return expectExplained(token.error(), {ErrorCode::InvalidSettings}, source.origin());
    }
    const auto head =
        http::RequestHead::parse("GET / HTTP/1.1\r\nAuthorization: Bearer " + *token + "\r\n\r\n");
    expect(token->size() >= 16 && head && head->bearerToken == *token, "a token reaches the server as it is");
    for (const auto forms = test::savedForms(QString::fromLatin1(*token + '\n'));
         const QByteArray &form : forms) {
        writeFile(source.file(), form);
        expect(source.read() == token, "a token reads the same however it was saved");
    }
}

void checkStoredJson(const QByteArray &bytes)
{
    const QTemporaryDir home = scratchFolder();
    checkRegistry(bytes, home.filePath(u"registry.json"_s));
    checkWarnings(bytes, home.filePath(u"warnings.json"_s));
    checkServiceRecord(bytes, home.filePath(u"brain.state"_s));
    checkConnections(bytes, home.path());
    if (const auto roll = DeviceFile::parse(bytes, devicesFileName))
        expect(DeviceFile::parse(DeviceFile::serialize(*roll), {}) == roll, "devices survive being written");
    else
        expectExplained(roll.error(), {ErrorCode::InvalidJson, ErrorCode::NewerFormat}, devicesFileName);
}

void checkAudit(const QByteArray &bytes)
{
    const QTemporaryDir home = scratchFolder();
    const QString path = home.filePath(u"audit.jsonl"_s);
    writeFile(path, bytes);
    const test::FakeClock clock;
    const AuditLog log(path, clock.reader());
    const auto before = log.verify();
    if (!before)
        expectExplained(before.error(), {ErrorCode::Failed, ErrorCode::NewerFormat}, u"audit.jsonl"_s);

    const bool isWritable = bool(log.checkWritable());
    const auto appended = log.append({u"admin"_s, u"targets.register"_s, QString::fromUtf8(bytes.left(40))});
    expect(bool(appended) == isWritable, "a dry run meets the same refusal");
    if (!appended) {
        expectExplained(appended.error(), {ErrorCode::StorageFailed}, u"newer"_s);
        return expect(readFile(path) == bytes, "a newer log is left alone");
    }
    const QStringList aside = QDir(home.path()).entryList({u"*.torn-*"_s}, QDir::Files);
    const QByteArray torn = aside.isEmpty() ? QByteArray() : readFile(home.filePath(aside.first()));
    expect(bytes.endsWith(torn) && readFile(path).startsWith(bytes.chopped(torn.size())),
           "no byte of the log is lost");
    const auto after = log.verify();
    if (before)
        expect(after && after->entries == before->entries + 1, "an entry extends the chain");
    else
        expect(bool(after) == before.error().message.contains("cut short"_L1), "only a torn line is mended");
}

} // namespace mimamori::fuzz
