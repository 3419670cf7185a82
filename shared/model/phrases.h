#pragma once

#include <QCoreApplication>

namespace mimamori {

/// The headings and labels that more than one dashboard sets around what the model gives it. The caller fills
/// in a %1.
class Phrases
{
    Q_DECLARE_TR_FUNCTIONS(Phrases)

public:
    static QString brain() { return tr("Brain"); }
    static QString models() { return tr("Models"); }
    static QString targets() { return tr("Targets"); }
    static QString unregisteredUis() { return tr("Unregistered UIs"); }
    static QString unregisteredIntro()
    {
        return tr("Seen, but not watched: these are not missed when they stop.");
    }
    static QString overview() { return tr("Overview"); }
    static QString timeline() { return tr("Timeline"); }
    static QString story() { return tr("What happened"); }
    static QString processes() { return tr("Processes"); }
    static QString historySpan() { return tr("Time that the strips cover"); }
    static QString probablyCrashed() { return tr("Probably crashed"); }
    static QString newer() { return tr("Newer"); }
    static QString older() { return tr("Older"); }
    static QString filter() { return tr("Filter"); }
    static QString token() { return tr("Token"); }
    static QString hostId() { return tr("Host ID"); }
    static QString version() { return tr("Version"); }
    static QString cancel() { return tr("Cancel"); }
    static QString close() { return tr("Close"); }
    static QString andMore() { return tr("and %1 more"); }

    //: %1 is like "3 s ago".
    static QString checked() { return tr("Checked %1"); }
    static QString outOfDate() { return tr("Last checked %1. What you see below is out of date."); }
    static QString reconnecting()
    {
        return tr("Reconnecting. If this lasts, check the address and the network, or run \"mimamori up\" on "
                  "the Brain's host.");
    }
    static QString viewOnly() { return tr("View only. To operate, use the admin token."); }
    static QString isConversationToken()
    {
        return tr("That is the conversation token. Use the admin or the view token.");
    }
    static QString awaitConnection() { return tr("This must wait until the connection is back."); }
    static QString homeOption() { return tr("Keep all files in this folder, as MIMAMORI_HOME does."); }
    static QString badLanguageOption() { return tr("--language must be auto, en or ja."); }
    static QString unexpectedArgument() { return tr("\"%1\" was not expected."); }
    static QString doesNotEnd() { return tr("%1 does not end."); }

    static QString rehearsing() { return tr("Finding out what would happen…"); }
    static QString outcomeUnknown()
    {
        return tr("No answer came. Check whether it was done before trying again.");
    }
};

} // namespace mimamori
