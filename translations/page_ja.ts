<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>Page</name>
    <message>
        <source>Sign in</source>
        <translation>サインイン</translation>
    </message>
    <message>
        <source>The admin token lets you operate; the view token lets you watch.</source>
        <translation>操作するには管理トークンを、見るだけなら閲覧トークンを入力してください。</translation>
    </message>
    <message>
        <source>The token has been changed. Sign in with the new one.</source>
        <translation>トークンが変更されました。新しいトークンでサインインしてください。</translation>
    </message>
    <message>
        <source>mimamori-web does not answer at %1. Check that it runs.</source>
        <translation>%1 のmimamori-webが応答しません。起動しているか確認してください。</translation>
    </message>
    <message>
        <source>Recovery warnings</source>
        <translation>復帰警告</translation>
    </message>
    <message>
        <source>Showing %1 of %2</source>
        <translation>%2件中%1件を表示</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>サインアウト</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>さらに表示</translation>
    </message>
    <message>
        <source>Filter the targets</source>
        <translation>常駐監視対象を絞り込み</translation>
    </message>
    <message>
        <source>Filter the unregistered UIs</source>
        <translation>未登録のUIを絞り込み</translation>
    </message>
    <message>
        <source>That token is not accepted. Copy it again.</source>
        <translation>このトークンは使えません。コピーし直してください。</translation>
    </message>
    <message>
        <source>On the Brain&apos;s host, &quot;mimamori token admin&quot; prints the token. It is kept for this tab only.</source>
        <translation>トークンは、Brainの実行ホストで「mimamori token admin」を実行すると表示されます。このタブでのみ保持されます。</translation>
    </message>
    <message>
        <source>Name of this device</source>
        <translation>この端末の名前</translation>
    </message>
    <message>
        <source>Browser</source>
        <translation>ブラウザー</translation>
    </message>
    <message>
        <source>Give this device a short name, on one line.</source>
        <translation>端末の名前は、1行の短いものにしてください。</translation>
    </message>
    <message>
        <source>This device has been removed, or is no longer known. Ask to join again.</source>
        <translation>この端末は解除されたか、登録を確認できません。もう一度参加を申請してください。</translation>
    </message>
    <message>
        <source>This browser blocks storage, so it stays signed in only until this page is closed or reloaded.</source>
        <translation>このブラウザーではデータを保存できないため、ページを閉じたり再読み込みしたりするとサインアウトします。</translation>
    </message>
</context>
</TS>
