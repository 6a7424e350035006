// The access to all sites, which the reader can withhold in the browser's settings.

export const allSites = () => ({ origins: chrome.runtime.getManifest().host_permissions });
