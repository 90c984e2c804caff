package fifteen.server.store.form;

import fifteen.protocol.message.Handicap;
import org.jspecify.annotations.Nullable;

/** A racer's or a member's handicap. */
record HandicapForm(int boards, int delayMs) {
  static @Nullable HandicapForm of(@Nullable Handicap handicap) {
    return handicap == null ? null : new HandicapForm(handicap.boards(), handicap.delayMs());
  }

  static @Nullable Handicap toHandicap(@Nullable HandicapForm form) {
    return form == null ? null : new Handicap(form.boards, form.delayMs);
  }
}
