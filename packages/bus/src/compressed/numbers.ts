// A segment holds a fixed range of sequence numbers, of all conversations. So anyone who compresses makes the same segments,
// and a number says where its event is.

/** Part of the stored format. */
export const SEGMENT_EVENTS = 1024

export const segmentOf = (seq: number): number => Math.floor((seq - 1) / SEGMENT_EVENTS)

/** The last sequence number that a segment can hold. */
export const endOf = (segment: number): number => (segment + 1) * SEGMENT_EVENTS
