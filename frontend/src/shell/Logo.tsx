/** Three chevrons, each a scale larger than the last. */
export function Logo({ size = 24 }: { size?: number }) {
  return (
    <svg class="logo" width={size} height={size} viewBox="0 0 32 32" aria-hidden="true">
      <path d="M3 13l13-9 13 9" />
      <path d="M7.5 21l8.5-6 8.5 6" opacity="0.75" />
      <path d="M12 28l4-3 4 3" opacity="0.5" />
    </svg>
  );
}
