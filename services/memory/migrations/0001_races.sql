CREATE TABLE "trisoul"."races" (
	"seq" bigint PRIMARY KEY NOT NULL,
	"conversation" text NOT NULL,
	"time" bigint NOT NULL,
	"lead" text NOT NULL
);
--> statement-breakpoint
ALTER TABLE "trisoul"."conversations" ADD COLUMN "in_race" boolean DEFAULT false NOT NULL;