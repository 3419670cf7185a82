#include "protocol/text.h"
#include "run/startfault.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>
#include <climits>

#include <elf.h>
#include <sys/statvfs.h>

namespace mimamori {
namespace {

bool isRunnableFile(const QFileInfo &file)
{
    return file.isFile() && file.isExecutable();
}

/// The file that execvp() runs, or else the first that it fails on. Empty if PATH has none.
QString locateProgram(const QString &program)
{
    if (program.contains(u'/'))
        return program;
    QString firstFound;
    for (const QStringList folders = qEnvironmentVariable("PATH").split(u':');
         const QString &folder : folders) {
        const QFileInfo file(QDir(folder), program);
        if (isRunnableFile(file))
            return file.filePath();
        if (firstFound.isEmpty() && (file.isFile() || (file.isSymLink() && !file.exists())))
            firstFound = file.filePath();
    }
    return firstFound;
}

/// With its line ending.
QByteArray firstLineOf(const QString &path)
{
    constexpr qint64 longestLine = 512;
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.readLine(longestLine)
                                                                      : QByteArray();
}

/// Empty if the line names none.
QString interpreterIn(const QByteArray &line)
{
    static const QRegularExpression shebang(uR"(^#![ \t]*([^ \t\n]+))"_s);
    return shebang.match(QFile::decodeName(line)).captured(1);
}

template <typename Record>
Record recordAt(QFile &file, quint64 offset)
{
    Record record{};
    if (file.seek(static_cast<qint64>(offset)))
        std::ranges::copy(file.read(sizeof record), reinterpret_cast<char *>(&record));
    return record;
}

template <typename FileHeader, typename Segment>
QString loaderIn(QFile &file)
{
    const auto header = recordAt<FileHeader>(file, 0);
    for (quint64 index = 0; index < header.e_phnum; ++index) {
        const auto segment = recordAt<Segment>(file, header.e_phoff + (index * sizeof(Segment)));
        if (segment.p_type == PT_INTERP && file.seek(static_cast<qint64>(segment.p_offset)))
            return QFile::decodeName(file.read(PATH_MAX).constData());
    }
    return {};
}

/// The dynamic loader that a binary names. Empty if there is none.
QString loaderOf(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly) || file.read(SELFMAG) != ELFMAG)
        return {};
    return recordAt<char>(file, EI_CLASS) == ELFCLASS32 ? loaderIn<Elf32_Ehdr, Elf32_Phdr>(file)
                                                        : loaderIn<Elf64_Ehdr, Elf64_Phdr>(file);
}

bool isOnNoexecMount(const QString &path)
{
    struct statvfs mount{};
    return ::statvfs(QFile::encodeName(path).constData(), &mount) == 0 && (mount.f_flag & ST_NOEXEC) != 0;
}

} // namespace

std::optional<QString> StartFault::inFirstLineOf(const QString &program)
{
    const QString path = locateProgram(program);
    const QByteArray line = firstLineOf(path);
    const QString name = escapeControls(path);
    if (line.startsWith("\xEF\xBB\xBF#!")) {
        return tr("\"%1\" begins with a byte order mark (BOM), which hides its #! line. Save it as UTF-8 "
                  "without a BOM.")
            .arg(name);
    }
    if (line.startsWith("\xFF\xFE") || line.startsWith("\xFE\xFF"))
        return tr("\"%1\" is saved as UTF-16, which Linux cannot run. Save it as UTF-8 without a BOM.")
            .arg(name);
    if (line.startsWith("#!") && line.endsWith("\r\n")) {
        return tr("\"%1\" has Windows line endings (CRLF), which spoil its #! line. Save it with LF line "
                  "endings.")
            .arg(name);
    }
    return std::nullopt;
}

std::optional<QString> StartFault::inFileOf(const QString &program)
{
    const QString path = locateProgram(program);
    const QFileInfo file(path);
    const QString name = escapeControls(path);
    if (file.isSymLink() && !file.exists()) {
        return tr("Cannot start \"%1\": it is a link to \"%2\", which is missing.")
            .arg(name, escapeControls(file.symLinkTarget()));
    }
    if (!file.isFile())
        return std::nullopt;
    if (isOnNoexecMount(path))
        return tr("Cannot start \"%1\": its file system is mounted with noexec. Move it to another.")
            .arg(name);
    if (!file.isExecutable())
        return tr("Cannot start \"%1\": it has no execute permission. Give it that with \"chmod +x\".")
            .arg(name);
    if (auto flaw = inFirstLineOf(path))
        return flaw;

    const QString interpreter = interpreterIn(firstLineOf(path));
    if (!interpreter.isEmpty() && !isRunnableFile(QFileInfo(interpreter))) {
        const QString text =
            QFileInfo::exists(interpreter)
                ? tr("Cannot start \"%1\": its interpreter \"%2\" is not executable. Correct the #! line.")
                : tr("Cannot start \"%1\": its interpreter \"%2\" is missing. Install it, or correct the #! "
                     "line.");
        return text.arg(name, escapeControls(interpreter));
    }
    if (const QString loader = loaderOf(path); !loader.isEmpty() && !QFileInfo::exists(loader)) {
        return tr("Cannot start \"%1\": its loader \"%2\" is missing, so it was built for another system.")
            .arg(name, escapeControls(loader));
    }
    return std::nullopt;
}

} // namespace mimamori
