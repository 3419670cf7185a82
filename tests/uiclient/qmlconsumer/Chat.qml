// A chat with no window: it asks once it is connected, agrees to all, and logs what its bindings show.
import QtQml
import QtQml.Models
import Mimamori

QtObject {
    id: chat

    property ConversationReply reply
    readonly property string soFar: reply?.text ?? ""
    readonly property bool isWhole: reply?.running === false && reply.stopReason === Conversation.End
    readonly property bool isConnected: client.state === UiClient.Connected

    onSoFarChanged: if (soFar) console.log("so far:", soFar.trim())
    onIsWholeChanged: if (isWhole) console.log("whole, from", reply.agent, "in", conversation.messages.count, "rows")
    onIsConnectedChanged: {
        if (!isConnected)
            return;
        conversation.answerApproval("none", true);
        reply = conversation.send("Lights, please.", {agent: "butler", think: Conversation.Off});
    }

    property UiClient client: UiClient {
        onExitRequested: {
            stopWith(0);
            Qt.quit();
        }
        Component.onCompleted: {
            console.log("mistyped:", startWith({kind: "qml", intervall: 1000}).exitCode);
            startWith({kind: Qt.application.arguments[2], interval: 1000});
        }
    }

    property Conversation conversation: Conversation {
        onCallFailed: code => console.log("failed:", code)
    }

    property Instantiator rows: Instantiator {
        model: chat.conversation.messages

        delegate: QtObject {
            required property var model
            readonly property bool isApproved: model.status === ConversationModel.Approved
            readonly property string response: model.response ?? ""
            readonly property string agent: model.agent ?? ""

            onIsApprovedChanged: console.log("approved:", model.tool, model.text)
            onResponseChanged: console.log("answered:", model.text, response)
            onAgentChanged: console.log("row:", agent, model.text)
            Component.onCompleted: {
                if (model.kind === ConversationModel.Approval)
                    chat.conversation.answerApproval(model.promptId, true);
                else if (model.kind === ConversationModel.Query)
                    chat.conversation.answerQuery(model.promptId, model.choices[1]);
            }
        }
    }
}
