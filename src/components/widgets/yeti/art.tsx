/** The drawings. They have their colours written in, so that they print with no style sheet. */

export function Yeti() {
  return (
    <svg class="yeti" viewBox="0 0 40 44" width="36" height="40" aria-hidden="true">
      <g fill="#fff" stroke="#2b3d52" stroke-width="1.4" stroke-linejoin="round">
        <path d="M11 9 7 2l7 3m15 4 4-7-7 3" fill="#e8c77a" />
        <path d="m20 2 3 2 4 1 1 3 3 3v6l4 4 3 10-3 3-4-6v8l2 6H22l-2-5-2 5H7l2-6v-8l-4 6-3-3 3-10 4-4v-6l3-3 1-3 4-1z" />
        <rect x="12.5" y="9" width="15" height="14" rx="6" fill="#9cc9ea" />
        <path d="M16 18h8a4 3 0 0 1-8 0" fill="#2b3d52" />
      </g>
      <path d="m16.8 18 1 2 1-2m2.4 0 1 2 1-2" fill="#fff" />
      <path d="M17 14h.1m5.9 0h.1" stroke="#2b3d52" stroke-width="2.6" stroke-linecap="round" />
    </svg>
  );
}

export function Avalanche() {
  return (
    <svg viewBox="0 0 44 40" width="40" height="36" aria-hidden="true">
      <g fill="#fff" stroke="#2b3d52" stroke-width="1.4" stroke-linejoin="round">
        <path d="M2 38 14 3l22 35z" fill="#8fa9c4" />
        <path d="m14 3 10 15a6 6 0 0 1 10 5 6 6 0 0 1 5 8 4 4 0 0 1 0 7H24l-5-14-5-7-4-2z" />
      </g>
    </svg>
  );
}

/** Peaks behind the village. */
export function Mountains() {
  return (
    <svg class="mountains" viewBox="0 0 700 200" preserveAspectRatio="none" aria-hidden="true">
      <path
        d="M0 200V44L46 6l44 34 38-20 62 38 70-46 52 34 46-26 60 36 64-48 56 40 40-22 34 20L660 4l40 36v160z"
        fill="var(--rock, #c9d8e6)"
      />
      <path
        d="m46 6 26 20-15-2-9 9-9-10-17 3zm214 6 30 20-17-2-11 9-10-9-21 1zm222-4 30 21-18-2-10 10-10-10-19 1zM660 4l24 22-15-3-8 9-9-9-17 3z"
        fill="var(--cap, #fff)"
      />
      <path d="M0 200V84q120-30 240-6t230-4 230 8v118z" fill="var(--snow, #f3f8fc)" />
    </svg>
  );
}

export function Houses() {
  return (
    <svg class="houses" viewBox="0 0 60 40" width="54" height="36" aria-hidden="true">
      <path d="m49 8 8 16h-4l6 11H39l6-11h-4z" fill="#4d8a72" />
      <path d="M5 23h16v14H5zm18-4h16v16H23z" fill="#d9b48a" />
      <path d="m2 24 11-11 11 11zm18-4L31 8l11 12z" fill="#b5533c" />
      <path d="M11 29h4v8h-4zm18-5h4v4h-4z" fill="#5b4130" />
    </svg>
  );
}
