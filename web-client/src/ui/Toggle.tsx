interface Props {
  label: string;
  value: boolean;
  onValue: (value: boolean) => void;
}

export function Toggle({ label, value, onValue }: Props) {
  return (
    <label class="toggle">
      {label}
      <input
        type="checkbox"
        checked={value}
        onChange={(event) => onValue(event.currentTarget.checked)}
      />
    </label>
  );
}
