// The Brain writes served.js, in brain/routes/chatroutes.cpp.

declare const served: { language: 'auto' | 'en' | 'ja'; version: string; commit: string };
export default served;
