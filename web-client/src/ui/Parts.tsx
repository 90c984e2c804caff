/** One line of short facts, most important first. Those that do not fit drop out whole. */
export function Parts({ parts }: { parts: readonly (string | false | undefined)[] }) {
  return (
    <span class="parts">
      {parts.filter(Boolean).map((part, index) => (
        <span key={index}>{index > 0 ? ` · ${part}` : part}</span>
      ))}
    </span>
  );
}
