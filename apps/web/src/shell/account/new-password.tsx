import { PasswordInput, type PasswordInputProps } from '@mantine/core';

export function NewPassword(props: Pick<PasswordInputProps, 'value' | 'onChange' | 'required'>) {
  return (
    <PasswordInput
      data-field="password"
      label="New password"
      description="At least 10 characters. A few words make a good one."
      autoComplete="new-password"
      minLength={10}
      withAsterisk={false}
      {...props}
    />
  );
}
