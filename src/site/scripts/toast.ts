/** Shows a short message at the foot of the screen. One with buttons stays until one is pressed. */
export function toast(message: string, buttons: Record<string, () => void> = {}): void {
  const box = Object.assign(document.createElement('div'), { className: 'row', textContent: message });
  for (const [label, action] of Object.entries(buttons)) {
    const button = Object.assign(document.createElement('button'), { textContent: label });
    button.addEventListener('click', () => {
      box.remove();
      action();
    });
    box.append(button);
  }
  document.querySelector('.toasts')?.append(box);
  if (box.childElementCount === 0) setTimeout(() => box.remove(), 4000);
}
