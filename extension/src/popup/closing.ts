// Closes the popup. Opened as a tab of its own, the same page covers nothing, and stays.

export async function closePopup(): Promise<void> {
  if (!(await chrome.tabs.getCurrent())) window.close();
}
