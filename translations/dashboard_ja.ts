<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>ConnectionStore</name>
    <message>
        <source>%1 It is kept as %2.</source>
        <translation>%1 ファイルは %2 として残してあります。</translation>
    </message>
    <message>
        <source>It has no list of connections.</source>
        <translation>接続の一覧がありません。</translation>
    </message>
</context>
<context>
    <name>mimamori::TokenVault</name>
    <message>
        <source>%1 Enter the token again to use it until you quit.</source>
        <translation>%1 トークンをもう一度入力すると、終了するまで使えます。</translation>
    </message>
    <message>
        <source>%1 The token is kept only until you quit.</source>
        <translation>%1 トークンは終了するまでの間だけ保持されます。</translation>
    </message>
    <message>
        <source>The system&apos;s keychain is locked.</source>
        <translation>システムのキーチェーンがロックされています。</translation>
    </message>
    <message>
        <source>This system has no keychain that answers.</source>
        <translation>このシステムには使えるキーチェーンがありません。</translation>
    </message>
    <message>
        <source>The system&apos;s keychain does not answer.</source>
        <translation>システムのキーチェーンが応答しません。</translation>
    </message>
    <message>
        <source>The system&apos;s keychain failed: %1.</source>
        <translation>システムのキーチェーンでエラーが発生しました: %1。</translation>
    </message>
</context>
</TS>
