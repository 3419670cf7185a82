#include "control/systemd/unitfile.h"

#include "platform/files.h"

#include <QDir>
#include <QRegularExpression>

#include <pwd.h>
#include <unistd.h>

namespace mimamori {
namespace {

constexpr QLatin1StringView generatedMark = "# Written by \"mimamori service install\"."_L1;

QString withoutSpecifiers(QString text)
{
    return text.replace(u'%', "%%"_L1);
}

QString quoted(const QString &word)
{
    QString escaped;
    for (const QChar character : word) {
        if (character < u' ')
            escaped += u"\\x%1"_s.arg(int{character.unicode()}, 2, 16, QChar(u'0'));
        else if (character == u'"' || character == u'\\')
            escaped.append(u'\\').append(character);
        else
            escaped += character;
    }
    return u'"' + withoutSpecifiers(escaped) + u'"';
}

/// systemd expands variables in the arguments, but not in the program's path.
QString commandLine(const QStringList &command)
{
    QString line = quoted(command.constFirst());
    for (const QStringList arguments = command.sliced(1); const QString &argument : arguments)
        line += u' ' + quoted(argument).replace(u'$', "$$"_L1);
    return line;
}

QStringList splitWords(const QString &value)
{
    QStringList words{QString()};
    QChar quote;
    for (qsizetype index = 0; index < value.size(); ++index) {
        const QChar character = value[index];
        if (character == u'\\' && index + 1 < value.size())
            words.last() += value[++index];
        else if (quote.isNull() ? character == u'"' || character == u'\'' : character == quote)
            quote = quote.isNull() ? character : QChar();
        else if (character.isSpace() && quote.isNull())
            words.append(QString());
        else
            words.last() += character;
    }
    words.removeAll(QString());
    return words;
}

QString expandHomeSpecifier(const QString &word, const QString &home)
{
    QStringList parts = word.split("%%"_L1);
    return parts.replaceInStrings(u"%h"_s, home).join(u'%');
}

QString textOf(const QString &path)
{
    const auto text = Files::readText(path);
    return text ? text->value_or(QString()) : QString();
}

QString findIn(const QDir &folder, const QString &unit)
{
    if (folder.exists(unit))
        return folder.filePath(unit);
    for (const QStringList wants = folder.entryList({u"*.wants"_s}, QDir::Dirs);
         const QString &each : wants) {
        if (const QString link = folder.filePath(each + u'/' + unit); QFileInfo::exists(link))
            return link;
    }
    return {};
}

bool isSameFolder(const QString &one, const QString &other)
{
    const QString real = QFileInfo(one).canonicalFilePath();
    return real.isEmpty() ? QDir::cleanPath(one) == QDir::cleanPath(other)
                          : real == QFileInfo(other).canonicalFilePath();
}

bool isThisUser(const QString &user)
{
    const passwd *account = ::getpwuid(::getuid());
    return user == QString::number(::getuid()) || (account && user == QFile::decodeName(account->pw_name));
}

} // namespace

QByteArray UnitDefinition::text() const
{
    QStringList lines{
        generatedMark + " Keep your own changes in a drop-in: systemctl --user edit "_L1 + name,
        u"[Unit]"_s,
        "Description="_L1 + withoutSpecifiers(description),
        u"StartLimitIntervalSec=300"_s,
        u"StartLimitBurst=10"_s,
        QString(),
        u"[Service]"_s,
        "ExecStart="_L1 + commandLine(command),
    };
    for (const QString &variable : variables)
        lines << "Environment="_L1 + quoted(variable);
    if (kind == Kind::Server) {
        lines << u"Type=notify"_s << u"WatchdogSec=30"_s;
    } else {
        // The slash keeps a final space or backslash in the name. 143 is a program that obeyed SIGTERM.
        lines << u"Type=exec"_s << "WorkingDirectory="_L1 + withoutSpecifiers(workingFolder) + u'/'
              << "StandardOutput=append:"_L1 + withoutSpecifiers(outputFile) << u"SuccessExitStatus=143"_s;
    }
    // Only the main process is asked to end: a tool or a UI under it ends when that decides so.
    lines << u"KillMode=mixed"_s << u"Restart=on-failure"_s << u"RestartSec=3"_s
          << u"RestartPreventExitStatus=2 3"_s
          << u"TimeoutStopSec=%1"_s.arg(std::chrono::ceil<std::chrono::seconds>(stopTimeout).count())
          << QString() << u"[Install]"_s << u"WantedBy=default.target"_s << QString();
    return lines.join(u'\n').toUtf8();
}

std::optional<InstalledUnit> InstalledUnit::find(const QString &unit, UnitScope scope,
                                                 const QProcessEnvironment &environment)
{
    const QStringList folders = scope == UnitScope::User
                                    ? QStringList{userUnitFolder(environment), u"/etc/systemd/user"_s}
                                    : QStringList{u"/etc/systemd/system"_s};
    InstalledUnit found;
    found.m_scope = scope;
    QString dropIns;
    for (const QString &folder : folders) {
        if (found.m_path.isEmpty())
            found.m_path = findIn(folder, unit);
        const QDir dropInFolder(folder + u'/' + unit + ".d"_L1, u"*.conf"_s);
        for (const QStringList names = dropInFolder.entryList(); const QString &name : names)
            dropIns += u'\n' + textOf(dropInFolder.filePath(name));
    }
    if (found.m_path.isEmpty())
        return std::nullopt;
    found.m_text = textOf(found.m_path).append(dropIns).replace("\\\n"_L1, " "_L1);
    return found;
}

bool InstalledUnit::isGenerated() const
{
    return m_text.startsWith(generatedMark);
}

bool InstalledUnit::serves(const HomePaths &paths, const QProcessEnvironment &environment) const
{
    const auto expanded = [&](const QString &word) {
        return expandHomeSpecifier(word, environment.value(u"HOME"_s));
    };
    QProcessEnvironment ofUnit = environment;
    ofUnit.remove(homeVariable);
    for (const QStringList variables = wordsOf("Environment"_L1); const QString &variable : variables)
        ofUnit.insert(variable.section(u'=', 0, 0), expanded(variable.section(u'=', 1)));

    const QStringList command = wordsOf("ExecStart"_L1);
    for (qsizetype index = 0; index < command.size() && command[index] != "--"_L1; ++index) {
        if (command[index] == "--home"_L1)
            ofUnit.insert(homeVariable, expanded(command.value(index + 1)));
        else if (command[index].startsWith("--home="_L1))
            ofUnit.insert(homeVariable, expanded(command[index].section(u'=', 1)));
    }
    if (m_scope == UnitScope::System && !ofUnit.contains(homeVariable)
        && !isThisUser(wordsOf("User"_L1).value(0)))
        return false;
    return isSameFolder(HomePaths::fromEnvironment(ofUnit).stateFolder, paths.stateFolder);
}

QStringList InstalledUnit::wordsOf(QLatin1StringView key) const
{
    QStringList words;
    for (const QStringList lines = m_text.split(u'\n'); const QString &line : lines) {
        if (line.section(u'=', 0, 0).trimmed() != key)
            continue;
        // An empty assignment takes back the earlier ones.
        const QStringList assigned = splitWords(line.section(u'=', 1));
        words = assigned.isEmpty() ? QStringList() : words + assigned;
    }
    return words;
}

QString unitName(const QString &service)
{
    return service.endsWith(".service"_L1) ? service : service + ".service"_L1;
}

bool isValidUnitName(const QString &unit)
{
    static const QRegularExpression valid(uR"(\A[A-Za-z0-9][A-Za-z0-9:_.-]{0,246}\.service\z)"_s);
    return valid.match(unit).hasMatch();
}

QString userUnitFolder(const QProcessEnvironment &environment)
{
    const QString chosen = environment.value(u"XDG_CONFIG_HOME"_s);
    const QString usual = environment.value(u"HOME"_s, QDir::homePath()) + "/.config"_L1;
    return (QDir::isAbsolutePath(chosen) ? chosen : usual) + "/systemd/user"_L1;
}

} // namespace mimamori
