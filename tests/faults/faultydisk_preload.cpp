// Preloaded into a program, this counts the calls that change its home, and makes one of them go wrong.
// FAULTY_DISK is "FAULT STEP FOLDER". For FaultyDisk in disks.h it keeps in that folder:
//   steps          a line for each call
//   struck         from the moment of the fault. A lasting fault ends when this is removed
//   synced/INODE   what a power cut would leave: a file's bytes, or a folder's entries as "INODE NAME" lines

#include <cerrno>
#include <cstdarg>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <mutex>
#include <sstream>
#include <string>

#include <csignal>
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace {

namespace fs = std::filesystem;

std::string linkTo(int descriptor)
{
    return "/proc/self/fd/" + std::to_string(descriptor);
}

fs::path pathOf(int descriptor)
{
    std::error_code ignored;
    return fs::read_symlink(linkTo(descriptor), ignored);
}

/// It stays open, so that no later file is given its number. Unlike with other descriptors, no lock is at
/// stake.
std::string pinnedInode(const fs::path &path)
{
    struct stat status{};
    ::fstat(static_cast<int>(::syscall(SYS_openat, AT_FDCWD, path.c_str(), O_PATH | O_CLOEXEC)), &status);
    return std::to_string(status.st_ino);
}

struct Call
{
    const char *name;
    fs::path path;
    bool needsRoom = true;
};

class Disk
{
public:
    static Disk &instance()
    {
        static auto *disk = new Disk; // Other threads may write while the program exits.
        return *disk;
    }

    /// What is there at the start counts as synced.
    void syncAll() const
    {
        recordFolder(m_home);
        for (const fs::directory_entry &entry : fs::recursive_directory_iterator(m_home)) {
            if (entry.is_directory())
                recordFolder(entry);
            else
                fs::copy_file(entry, m_folder / "synced" / pinnedInode(entry));
        }
    }

    /// half() does the first half of what whole() does.
    template <typename Whole, typename Half>
    long step(const Call &call, Whole whole, Half half)
    {
        if (!isCounted(call.path))
            return whole();
        const std::scoped_lock lock(m_mutex);
        std::ofstream(m_folder / "steps", std::ios::app)
            << call.name << ' ' << call.path.lexically_relative(m_home).string() << '\n';
        const bool strikes = ++m_count == m_faultyStep;
        if (strikes)
            std::ofstream(m_folder / "struck") << m_fault;

        if (m_fault == "full" && call.needsRoom && fs::exists(m_folder / "struck")) {
            const long done = strikes ? half() : 0;
            return done > 0 ? done : fail(ENOSPC);
        }
        if (strikes && m_fault == "error")
            return fail(EIO);
        if (strikes && m_fault == "tear")
            half();
        if (strikes && (m_fault == "tear" || m_fault == "kill"))
            ::raise(SIGKILL);
        return whole();
    }

    template <typename Whole>
    int step(const Call &call, Whole whole)
    {
        return static_cast<int>(step(call, whole, [] { return 0L; }));
    }

    /// In the home, the record takes the place of the real sync.
    int sync(int descriptor)
    {
        const fs::path path = pathOf(descriptor);
        if (!isCounted(path))
            return static_cast<int>(::syscall(SYS_fsync, descriptor));
        const bool isFolder = fs::is_directory(linkTo(descriptor));
        return step({isFolder ? "sync-folder" : "sync", path}, [&] {
            isFolder ? recordFolder(path) : recordFile(descriptor);
            return 0L;
        });
    }

private:
    Disk()
        : m_home(fs::canonical(std::getenv("MIMAMORI_HOME")))
    {
        std::istringstream(std::getenv("FAULTY_DISK")) >> m_fault >> m_faultyStep >> m_folder;
    }

    static long fail(int error)
    {
        errno = error;
        return -1;
    }

    /// The log, the locks and SQLite's shared memory promise nothing.
    [[nodiscard]] bool isCounted(const fs::path &path) const
    {
        const std::string &name = path.native();
        return (path == m_home || name.starts_with(m_home.native() + '/')) && !name.ends_with(".log")
               && !name.ends_with(".lock") && !name.ends_with("-shm")
               && !name.starts_with((m_home / "events").native());
    }

    void recordFolder(const fs::path &folder) const
    {
        std::ofstream record(m_folder / "synced" / pinnedInode(folder));
        for (const fs::directory_entry &entry : fs::directory_iterator(folder)) {
            record << pinnedInode(entry) << ' ' << entry.path().filename().string()
                   << (entry.is_directory() ? "/\n" : "\n");
        }
    }

    /// Through the program's own descriptor: closing another would release its locks.
    void recordFile(int descriptor) const
    {
        std::string bytes(fs::file_size(linkTo(descriptor)), '\0');
        if (::pread(descriptor, bytes.data(), bytes.size(), 0) != std::ssize(bytes))
            std::abort();
        std::ofstream(m_folder / "synced" / pinnedInode(linkTo(descriptor))) << bytes;
    }

    fs::path m_home;
    fs::path m_folder;
    std::string m_fault;
    int m_faultyStep = 0;
    int m_count = 0;
    std::mutex m_mutex;
};

[[gnu::constructor]] void start()
{
    Disk::instance().syncAll();
}

int openFile(const char *path, int flags, std::va_list rest)
{
    const bool isNameless = (flags & O_TMPFILE) == O_TMPFILE;
    const mode_t mode = isNameless || (flags & O_CREAT) != 0 ? va_arg(rest, mode_t) : 0;
    const auto open = [&] { return ::syscall(SYS_openat, AT_FDCWD, path, flags, mode); };
    if ((flags & O_ACCMODE) == O_RDONLY)
        return static_cast<int>(open());
    return Disk::instance().step({"open", path, isNameless || ::access(path, F_OK) != 0}, open);
}

template <typename Write>
ssize_t writeBytes(int descriptor, size_t size, Write write)
{
    return Disk::instance().step(
        {"write", pathOf(descriptor)}, [&] { return write(size); }, [&] { return write(size / 2); });
}

} // namespace

// The labels give these the C library's names without clashing with its declarations.
int faultyOpen(const char *path, int flags, ...) __asm__("open");
ssize_t faultyWrite(int descriptor, const void *bytes, size_t size) __asm__("write");
ssize_t faultyWriteAt(int descriptor, const void *bytes, size_t size, off_t offset) __asm__("pwrite");
int faultyTruncate(int descriptor, off_t size) __asm__("ftruncate");
int faultySync(int descriptor) __asm__("fsync");
int faultyRenameAt(int fromFolder, const char *from, int toFolder, const char *to,
                   unsigned flags) __asm__("renameat2");
int faultyRename(const char *from, const char *to) __asm__("rename");
int faultyLinkAt(int fromFolder, const char *from, int toFolder, const char *to, int flags) __asm__("linkat");
int faultyLink(const char *from, const char *to) __asm__("link");
int faultyUnlink(const char *path) __asm__("unlink");
int faultyMakeFolder(const char *path, mode_t mode) __asm__("mkdir");
[[gnu::alias("open")]] decltype(faultyOpen) faultyOpen64 __asm__("open64");
[[gnu::alias("pwrite")]] decltype(faultyWriteAt) faultyWriteAt64 __asm__("pwrite64");
[[gnu::alias("ftruncate")]] decltype(faultyTruncate) faultyTruncate64 __asm__("ftruncate64");
[[gnu::alias("fsync")]] decltype(faultySync) faultySyncData __asm__("fdatasync");

int faultyOpen(const char *path, int flags, ...)
{
    std::va_list rest;
    va_start(rest, flags);
    const int descriptor = openFile(path, flags, rest);
    va_end(rest);
    return descriptor;
}

ssize_t faultyWrite(int descriptor, const void *bytes, size_t size)
{
    return writeBytes(descriptor, size,
                      [=](size_t part) { return ::syscall(SYS_write, descriptor, bytes, part); });
}

ssize_t faultyWriteAt(int descriptor, const void *bytes, size_t size, off_t offset)
{
    return writeBytes(descriptor, size,
                      [=](size_t part) { return ::syscall(SYS_pwrite64, descriptor, bytes, part, offset); });
}

int faultyTruncate(int descriptor, off_t size)
{
    return Disk::instance().step({"truncate", pathOf(descriptor), false},
                                 [=] { return ::syscall(SYS_ftruncate, descriptor, size); });
}

int faultySync(int descriptor)
{
    return Disk::instance().sync(descriptor);
}

int faultyRenameAt(int fromFolder, const char *from, int toFolder, const char *to, unsigned flags)
{
    return Disk::instance().step({"rename", to, false}, [=] {
        return ::syscall(SYS_renameat2, fromFolder, from, toFolder, to, flags);
    });
}

int faultyRename(const char *from, const char *to)
{
    return faultyRenameAt(AT_FDCWD, from, AT_FDCWD, to, 0);
}

int faultyLinkAt(int fromFolder, const char *from, int toFolder, const char *to, int flags)
{
    return Disk::instance().step(
        {"link", to}, [=] { return ::syscall(SYS_linkat, fromFolder, from, toFolder, to, flags); });
}

int faultyLink(const char *from, const char *to)
{
    return faultyLinkAt(AT_FDCWD, from, AT_FDCWD, to, 0);
}

int faultyUnlink(const char *path)
{
    const auto unlink = [=] { return ::syscall(SYS_unlinkat, AT_FDCWD, path, 0); };
    if (::access(path, F_OK) != 0)
        return static_cast<int>(unlink());
    return Disk::instance().step({"unlink", path, false}, unlink);
}

int faultyMakeFolder(const char *path, mode_t mode)
{
    return Disk::instance().step({"mkdir", path},
                                 [=] { return ::syscall(SYS_mkdirat, AT_FDCWD, path, mode); });
}
