// The SDK is CommonJS. Node takes twice as long to `import` it, since it first scans the source for exports.
import sdk = require('@aws-sdk/client-s3');

export = sdk;
