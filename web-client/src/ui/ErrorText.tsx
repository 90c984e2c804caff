/** Why a request failed, if one did. */
export function ErrorText({ text }: { text?: string }) {
  if (!text) return null;
  return (
    <p class="error" role="alert">
      {text}
    </p>
  );
}
