CREATE TABLE "trisoul"."archives" (
	"seq" bigint PRIMARY KEY NOT NULL,
	"conversation" text NOT NULL,
	"time" bigint NOT NULL,
	"handle" text NOT NULL,
	"source" text NOT NULL,
	"bytes" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "trisoul"."ballots" (
	"seq" bigint PRIMARY KEY NOT NULL,
	"conversation" text NOT NULL,
	"time" bigint NOT NULL,
	"step" text NOT NULL,
	"soul" integer NOT NULL,
	"pick" integer,
	"margin" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "trisoul"."calls" (
	"seq" bigint PRIMARY KEY NOT NULL,
	"conversation" text NOT NULL,
	"time" bigint NOT NULL,
	"call" text NOT NULL,
	"purpose" text NOT NULL,
	"step" text NOT NULL,
	"input" bigint NOT NULL,
	"cached" bigint NOT NULL,
	"output" bigint NOT NULL,
	"usd" double precision NOT NULL,
	"estimated" boolean NOT NULL
);
--> statement-breakpoint
CREATE TABLE "trisoul"."checkpoint" (
	"id" integer PRIMARY KEY NOT NULL,
	"seq" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "trisoul"."contexts" (
	"seq" bigint PRIMARY KEY NOT NULL,
	"conversation" text NOT NULL,
	"time" bigint NOT NULL,
	"tokens" bigint NOT NULL,
	"pinned" bigint NOT NULL,
	"state" bigint NOT NULL,
	"work" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "trisoul"."conversations" (
	"seq" bigint PRIMARY KEY NOT NULL,
	"conversation" text NOT NULL,
	"time" bigint NOT NULL,
	"cwd" text NOT NULL,
	"parent" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "trisoul"."drafts" (
	"seq" bigint PRIMARY KEY NOT NULL,
	"conversation" text NOT NULL,
	"time" bigint NOT NULL,
	"step" text NOT NULL,
	"soul" integer NOT NULL,
	"lens" text NOT NULL,
	"action" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "trisoul"."memories" (
	"seq" bigint PRIMARY KEY NOT NULL,
	"conversation" text NOT NULL,
	"time" bigint NOT NULL,
	"id" text NOT NULL,
	"version" integer NOT NULL,
	"scope" text NOT NULL,
	"kind" text NOT NULL,
	"project" text NOT NULL,
	"pinned" boolean NOT NULL,
	"retired" boolean NOT NULL
);
--> statement-breakpoint
CREATE TABLE "trisoul"."messages" (
	"seq" bigint PRIMARY KEY NOT NULL,
	"conversation" text NOT NULL,
	"time" bigint NOT NULL,
	"entry" bigint NOT NULL,
	"id" text NOT NULL,
	"role" text NOT NULL,
	"tokens" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "trisoul"."notices" (
	"seq" bigint PRIMARY KEY NOT NULL,
	"conversation" text NOT NULL,
	"time" bigint NOT NULL,
	"kind" text NOT NULL,
	"text" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "trisoul"."passages" (
	"seq" bigint PRIMARY KEY NOT NULL,
	"conversation" text NOT NULL,
	"time" bigint NOT NULL,
	"entry" bigint NOT NULL,
	"event" text NOT NULL,
	"terms" integer[] NOT NULL
);
--> statement-breakpoint
CREATE TABLE "trisoul"."projects" (
	"seq" bigint PRIMARY KEY NOT NULL,
	"conversation" text NOT NULL,
	"time" bigint NOT NULL,
	"project" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "trisoul"."savings" (
	"seq" bigint PRIMARY KEY NOT NULL,
	"conversation" text NOT NULL,
	"time" bigint NOT NULL,
	"mechanism" text NOT NULL,
	"before" bigint NOT NULL,
	"after" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "trisoul"."steps" (
	"seq" bigint PRIMARY KEY NOT NULL,
	"conversation" text NOT NULL,
	"time" bigint NOT NULL,
	"step" text NOT NULL,
	"basis" text NOT NULL,
	"winner" integer,
	"votes" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "trisoul"."subagents" (
	"seq" bigint PRIMARY KEY NOT NULL,
	"conversation" text NOT NULL,
	"time" bigint NOT NULL,
	"subagent" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "trisoul"."surgeries" (
	"seq" bigint PRIMARY KEY NOT NULL,
	"conversation" text NOT NULL,
	"time" bigint NOT NULL,
	"surgery" text NOT NULL,
	"outcome" text NOT NULL,
	"tier" integer NOT NULL,
	"before" bigint NOT NULL,
	"after" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "trisoul"."turns" (
	"seq" bigint PRIMARY KEY NOT NULL,
	"conversation" text NOT NULL,
	"time" bigint NOT NULL,
	"reason" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "trisoul"."verdicts" (
	"seq" bigint PRIMARY KEY NOT NULL,
	"conversation" text NOT NULL,
	"time" bigint NOT NULL,
	"tool" text NOT NULL,
	"verdict" text NOT NULL,
	"kind" text NOT NULL,
	"rule" text NOT NULL,
	"reason" text NOT NULL
);
--> statement-breakpoint
CREATE INDEX "archives_conversation" ON "trisoul"."archives" USING btree ("conversation","seq");--> statement-breakpoint
CREATE INDEX "ballots_conversation" ON "trisoul"."ballots" USING btree ("conversation","seq");--> statement-breakpoint
CREATE INDEX "calls_conversation" ON "trisoul"."calls" USING btree ("conversation","seq");--> statement-breakpoint
CREATE INDEX "contexts_conversation" ON "trisoul"."contexts" USING btree ("conversation","seq");--> statement-breakpoint
CREATE INDEX "conversations_conversation" ON "trisoul"."conversations" USING btree ("conversation","seq");--> statement-breakpoint
CREATE INDEX "drafts_conversation" ON "trisoul"."drafts" USING btree ("conversation","seq");--> statement-breakpoint
CREATE INDEX "memories_conversation" ON "trisoul"."memories" USING btree ("conversation","seq");--> statement-breakpoint
CREATE INDEX "messages_conversation" ON "trisoul"."messages" USING btree ("conversation","seq");--> statement-breakpoint
CREATE INDEX "notices_conversation" ON "trisoul"."notices" USING btree ("conversation","seq");--> statement-breakpoint
CREATE INDEX "passages_conversation" ON "trisoul"."passages" USING btree ("conversation");--> statement-breakpoint
CREATE INDEX "passages_terms" ON "trisoul"."passages" USING gin ("terms");--> statement-breakpoint
CREATE INDEX "projects_conversation" ON "trisoul"."projects" USING btree ("conversation","seq");--> statement-breakpoint
CREATE INDEX "savings_conversation" ON "trisoul"."savings" USING btree ("conversation","seq");--> statement-breakpoint
CREATE INDEX "steps_conversation" ON "trisoul"."steps" USING btree ("conversation","seq");--> statement-breakpoint
CREATE INDEX "subagents_conversation" ON "trisoul"."subagents" USING btree ("conversation","seq");--> statement-breakpoint
CREATE INDEX "surgeries_conversation" ON "trisoul"."surgeries" USING btree ("conversation","seq");--> statement-breakpoint
CREATE INDEX "turns_conversation" ON "trisoul"."turns" USING btree ("conversation","seq");--> statement-breakpoint
CREATE INDEX "verdicts_conversation" ON "trisoul"."verdicts" USING btree ("conversation","seq");