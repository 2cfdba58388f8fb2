/** Three chevrons in echelon, each a scale larger than the last. */
export function Logo({ size = 24 }: { size?: number }) {
  return (
    <svg class="logo" width={size} height={size} viewBox="0 0 32 32" aria-hidden="true">
      <path d="M2 28l4-5 4 5" opacity="0.5" />
      <path d="M8 21l5.5-6.5L19 21" opacity="0.75" />
      <path d="M15 13l7.5-9L30 13" />
    </svg>
  );
}
